description: Rewrites a prompt from its failures and people's reasons, in an improvement campaign.
pipeline: improve.revise
settings:
  default: {thinking: low, max_tokens: 8192}
prompts:
  revise: [improve/revise, judge/json]
