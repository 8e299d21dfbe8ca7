description: One Korean title of at most 30 characters for a short text. The worked example of an improvement campaign.
pipeline: generator.text
pinned: true
settings:
  default: {thinking: minimal, max_tokens: 8192}
prompts:
  generate: [improve/titles]
  verdict: [improve/verdict, judge/json]
  checks: [improve/checks, judge/json]
options:
  max_chars: 30
  criteria: >-
    The output is one natural Korean title that gives the text's main news. If the text has an exception or a
    condition, the title keeps it or signals it. It is a critical error to state something that the text does not say,
    or to lose an exception or a condition so that a reader would be misled.
