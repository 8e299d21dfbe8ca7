extends: parallel
description: Pinned key points, every stage reads the article, coverage needs a quote, and an irrelevant summary earns nothing.
pinned: true
options: {check_quotes: true}
rubric: {relevance: 0.4}
prompts:
  coverage: [judge/article, judge/show-key-points, judge/coverage, judge/summary, judge/ask-coverage, judge/json]
  points_and_coverage: [judge/article, judge/own-key-points, judge/coverage, judge/summary, judge/ask-coverage, judge/json]
  logic: [judge/article, judge/logic, judge/summary, judge/ask-logic, judge/json]
  expression: [judge/article, judge/expression, judge/summary, judge/ask-expression, judge/json]
  critical_thinking: [judge/article, judge/critical, judge/reader-view, judge/ask-critical, judge/json]
  feedback: [judge/article, judge/show-reference, judge/feedback, judge/summary, judge/findings, judge/json]
