description: The judges' reference summariser on its own, with a judge that passes or fails each summary.
pipeline: generator.reference
pinned: true
settings:
  default: {thinking: minimal, max_tokens: 8192}
prompts:
  reference: [judge/article, judge/reference, judge/json]
  verdict: [improve/verdict, judge/json]
  checks: [improve/checks, judge/json]
options:
  criteria: >-
    The output is a summary in the text's language and in full sentences. It gives the main claim, the chief reasons
    or findings, and any exception that changes the conclusion. It is a critical error to state something that the
    text does not say, or to lose such an exception.
