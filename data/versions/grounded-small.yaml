id: "11becb7e9abba1e7"
extends: grounded
description: grounded for a small model, which picks each quote from the summary's sentences because it cannot copy exactly.
quotes: offered
prompts:
  coverage: [judge/article, judge/show-key-points, judge/coverage-choice, judge/summary, judge/json]
