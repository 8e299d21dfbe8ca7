id: "14eaf054805771d1"
description: One call writes a summary, the feedback and a 0-100 score. The baseline.
prompt_style: summary
reference: true
feedback: true
combine: median
pinned: false
calls: one
analysis: false
quotes: trusted
criteria:
  - {name: overall, ask: "How good is the summary as a whole?", range: [0, 100], fields: [analysis, score]}
prompts:
  overall: [judge/article, judge/reference, judge/inline-feedback, judge/feedback, judge/ask-score, judge/summary, judge/reader-view, judge/json]
