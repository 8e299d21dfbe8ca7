id: "f5b8c9f1d52b4ea9"
description: One call writes a rubric for the article, which is stored and reused; a second grades by it.
prompt_style: summary
reference: true
feedback: true
combine: median
calls: one
rubric: true
quotes: trusted
criteria: parallel
prompts:
  rubric: [judge/article, judge/reference, judge/rubric, judge/key-points, judge/json]
  rubric_grades: [judge/article, judge/show-reference, judge/show-rubric, judge/show-key-points, judge/coverage, judge/logic, judge/expression, judge/critical, judge/ask-reasoned, judge/rubric-feedback, judge/feedback, judge/summary, judge/reader-view, judge/json]
