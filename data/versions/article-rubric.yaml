description: One call writes a rubric for the article, which is stored and reused; a second grades by it.
pipeline: judge.rubric
pinned: true
settings:
  default: {thinking: minimal, max_tokens: 8192}
prompts:
  rubric: [judge/article, judge/reference, judge/rubric, judge/key-points, judge/json]
  rubric_grades: [judge/article, judge/show-reference, judge/show-rubric, judge/show-key-points, judge/coverage, judge/logic, judge/expression, judge/critical, judge/ask-reasoned, judge/rubric-feedback, judge/feedback, judge/summary, judge/reader-view, judge/json]
