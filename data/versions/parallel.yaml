id: "a829ee13e9ffd698"
description: The reference first; then key points, logic, expression and critical thinking at once, against the reference; then feedback.
prompt_style: summary
reference: true
feedback: true
combine: median
pinned: false
key_points: with_coverage
quotes: trusted
criteria:
  - {name: coverage, weight: 50, checklist: key_points}
  - name: logic
    ask: How well does the summary keep the article's reasoning?
    weight: 30
    levels: &levels {EXCELLENT: 1, VERY_GOOD: 0.85, GOOD: 0.7, MODERATE: 0.5, WEAK: 0.3, POOR: 0}
    fields: [logicAnalysis, logicQuality]
    builtin: logic
  - name: expression
    ask: How accurately and clearly is the summary worded?
    weight: 20
    levels: *levels
    fields: [expressionAnalysis, expressionAccuracy]
    builtin: expression
  - name: critical_thinking
    ask: How good is the reader's weakness or opposing view?
    weight: 10
    levels: *levels
    when: [weakness, opposing_view]
    reweigh: {coverage: 45, logic: 25, expression: 20}
    fields: [criticalAnalysis, criticalThinking]
    builtin: critical_thinking
prompts:
  reference: [judge/article, judge/reference, judge/json]
  key_points: [judge/article, judge/show-reference, judge/key-points, judge/json]
  points_and_coverage: [judge/no-article, judge/show-reference, judge/own-key-points, judge/coverage, judge/summary, judge/ask-coverage, judge/json]
  coverage: [judge/no-article, judge/show-key-points, judge/coverage, judge/summary, judge/ask-coverage, judge/json]
  logic: [judge/no-article, judge/logic, judge/show-reference, judge/summary, judge/ask-logic, judge/json]
  expression: [judge/no-article, judge/expression, judge/show-reference, judge/summary, judge/ask-expression, judge/json]
  critical_thinking: [judge/no-article, judge/critical, judge/show-reference, judge/reader-view, judge/ask-critical, judge/json]
  feedback: [judge/no-article, judge/feedback, judge/show-reference, judge/summary, judge/findings, judge/json]
