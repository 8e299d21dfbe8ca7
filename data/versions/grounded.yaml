id: "89cbebac124926e0"
extends: parallel
description: Pinned key points, every stage reads the article, coverage needs a quote, and an irrelevant summary earns nothing.
pinned: true
key_points: prepared
quotes: checked
criteria:
  - {name: coverage, weight: 50, checklist: key_points, relevance: 0.4}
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
  coverage: [judge/article, judge/show-key-points, judge/coverage, judge/summary, judge/ask-coverage, judge/json]
  points_and_coverage: null
  logic: [judge/article, judge/logic, judge/summary, judge/ask-logic, judge/json]
  expression: [judge/article, judge/expression, judge/summary, judge/ask-expression, judge/json]
  critical_thinking: [judge/article, judge/critical, judge/reader-view, judge/ask-critical, judge/json]
  feedback: [judge/article, judge/show-reference, judge/feedback, judge/summary, judge/findings, judge/json]
