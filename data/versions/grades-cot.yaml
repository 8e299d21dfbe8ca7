id: "f514d759c113db8d"
description: One call writes its analysis first, then the grades; code scores.
prompt_style: summary
reference: true
feedback: true
combine: median
pinned: false
calls: one
key_points: with_coverage
quotes: trusted
criteria: parallel
prompts:
  reasoned_grades: [judge/article, judge/reference, judge/own-key-points, judge/coverage, judge/logic, judge/expression, judge/critical, judge/ask-reasoned, judge/inline-feedback, judge/feedback, judge/summary, judge/reader-view, judge/json]
