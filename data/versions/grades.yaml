description: One call gives coverage and grades, with no analysis; code scores.
pipeline: judge.grades
settings:
  default: {thinking: minimal, max_tokens: 8192}
prompts:
  grades: [judge/article, judge/reference, judge/own-key-points, judge/coverage, judge/logic, judge/expression, judge/critical, judge/ask-grades, judge/inline-feedback, judge/feedback, judge/summary, judge/reader-view, judge/json]
