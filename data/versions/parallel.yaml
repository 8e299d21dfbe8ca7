description: The reference first; then key points, logic, expression and critical thinking at once, against the reference; then feedback.
pipeline: judge.staged
# No judge version sets a temperature: current Gemini models ignore it, and this way the rungs differ by design alone.
settings:
  default: {thinking: minimal, max_tokens: 8192}
prompts:
  reference: [judge/article, judge/reference, judge/json]
  key_points: [judge/article, judge/show-reference, judge/key-points, judge/json]
  points_and_coverage: [judge/no-article, judge/show-reference, judge/own-key-points, judge/coverage, judge/summary, judge/ask-coverage, judge/json]
  coverage: [judge/no-article, judge/show-key-points, judge/coverage, judge/summary, judge/ask-coverage, judge/json]
  logic: [judge/no-article, judge/logic, judge/show-reference, judge/summary, judge/ask-logic, judge/json]
  expression: [judge/no-article, judge/expression, judge/show-reference, judge/summary, judge/ask-expression, judge/json]
  critical_thinking: [judge/no-article, judge/critical, judge/show-reference, judge/reader-view, judge/ask-critical, judge/json]
  feedback: [judge/no-article, judge/feedback, judge/show-reference, judge/summary, judge/findings, judge/json]
