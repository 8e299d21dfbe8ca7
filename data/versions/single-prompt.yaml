description: One call writes a summary, the feedback and a 0-100 score. The baseline.
pipeline: judge.overall
settings:
  default: {thinking: minimal, max_tokens: 8192}
prompts:
  overall: [judge/article, judge/reference, judge/inline-feedback, judge/feedback, judge/ask-score, judge/summary, judge/reader-view, judge/json]
