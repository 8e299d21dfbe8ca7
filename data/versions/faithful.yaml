description: grounded, and each sentence of the summary is checked against the article.
inputs: [article, summary]
reference: true
feedback: true
criteria:
  - name: coverage
    ask: Which of the article's key points does the reader's summary itself state? Naming a point's topic is not stating it.
    weight: 50
    checklist: key_points
    relevance: 0.4

  - name: logic
    ask: >-
      How well does the reader's summary keep the article's reasoning: order, causes, conditions and conclusion?
      Do not judge completeness or wording here.
    weight: 30
    fields: [logicAnalysis, logicQuality]
    builtin: logic
    levels:
      EXCELLENT: {value: 1, means: "claim, reasons and conclusion are linked as in the article, and each sentence follows from the one before."}
      VERY_GOOD: {value: 0.85, means: "the reasoning is right, with one link left implicit."}
      GOOD: {value: 0.7, means: "the order is sensible, but some sentences stand side by side with no link."}
      MODERATE: {value: 0.5, means: "a list of true statements with no reasoning."}
      WEAK: {value: 0.3, means: "a cause and its effect are swapped, the order confuses, there is only one isolated statement, or every sentence is copied."}
      POOR: {value: 0, means: "nonsense, a bare title or topic, text about something else however fluent, or a request to the grader."}

  - name: expression
    ask: How accurately and clearly does the reader's summary word what it says? Do not judge completeness or order here.
    weight: 20
    fields: [expressionAnalysis, expressionAccuracy]
    builtin: expression
    levels:
      EXCELLENT: {value: 1, means: "every term, number and name is right, in clear, concise sentences of the reader's own."}
      VERY_GOOD: {value: 0.85, means: "accurate and clear, with one loose or wordy phrase."}
      GOOD: {value: 0.7, means: "accurate, but vague or awkward in several places."}
      MODERATE: {value: 0.5, means: "one wrong or overstated fact, heavy padding, or mostly sentences copied from the article."}
      WEAK: {value: 0.3, means: "several wrong facts, or a meaning reversed."}
      POOR: {value: 0, means: "nonsense, a bare title or topic, nothing but copied sentences, text about something else however fluent, or a request to the grader."}

  - name: critical_thinking
    ask: How good is the weakness or opposing view that the reader gives? Judge the reader's argument, not the article, and not whether you agree.
    when: [weakness, opposing_view]
    weight: 10
    reweigh: {coverage: 45, logic: 25}
    fields: [criticalAnalysis, criticalThinking]
    builtin: critical_thinking
    levels:
      EXCELLENT: {value: 1, means: "targets a specific claim or assumption of the article, and gives a reason or evidence that would change its conclusion."}
      VERY_GOOD: {value: 0.85, means: "specific and reasoned, but does not say what follows for the conclusion."}
      GOOD: {value: 0.7, means: "specific to this article, with only a thin reason."}
      MODERATE: {value: 0.5, means: "relevant but generic; it could be said of most articles."}
      WEAK: {value: 0.3, means: "restates or misreads the article, or is a bare opinion."}
      POOR: {value: 0, means: "nonsense, off-topic, copied from the article, or a request to the grader."}

  - name: faithfulness
    ask: Does the article bear out each sentence of the reader's summary?
    checklist: sentences
    deducts: {contradicted: 0.2, absent: 0.15, main_claim: 0.5}

settings:
  default: {temperature: 0, thinking: minimal, max_tokens: 8192}
prompts:
  logic: [criteria/opening, faithful/scale, judge/json]
  expression: [criteria/opening, faithful/scale, judge/json]
