description: One call writes its analysis first, then the grades; code scores.
pipeline: judge.reasoned
settings:
  default: {thinking: minimal, max_tokens: 8192}
prompts:
  reasoned_grades: [judge/article, judge/reference, judge/own-key-points, judge/coverage, judge/logic, judge/expression, judge/critical, judge/ask-reasoned, judge/inline-feedback, judge/feedback, judge/summary, judge/reader-view, judge/json]
