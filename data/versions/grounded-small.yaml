extends: grounded
description: grounded for a small model, which picks each quote from the summary's sentences because it cannot copy exactly.
options: {offer_sentences: true}
prompts:
  coverage: [judge/article, judge/show-key-points, judge/coverage-choice, judge/summary, judge/json]
