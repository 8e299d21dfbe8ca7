id: "aca7d7d8e401ae40"
description: One call gives coverage and grades, with no analysis; code scores.
prompt_style: summary
reference: true
feedback: true
combine: median
pinned: false
calls: one
analysis: false
key_points: with_coverage
quotes: trusted
criteria: parallel
prompts:
  grades: [judge/article, judge/reference, judge/own-key-points, judge/coverage, judge/logic, judge/expression, judge/critical, judge/ask-grades, judge/inline-feedback, judge/feedback, judge/summary, judge/reader-view, judge/json]
