description: A first step reduces the answers to a list of facts, and the later steps see only that.
pipeline: writer.relay
settings:
  default: {thinking: minimal, max_tokens: 16384}
  writer: {model: strong}
  patch: {model: strong}
prompts:
  brief: [writer/material, writer/brief, writer/json]
  researcher: [writer/material, writer/research, writer/json]
  writer: [writer/material, writer/findings, writer/write, writer/cite, writer/json]
  marketer: [writer/material, writer/findings, writer/market, writer/json]
  search_review: [writer/material, writer/search-review, writer/json]
  content_review: [writer/material, writer/findings, writer/content-review, writer/json]
  patch: [writer/material, writer/findings, writer/patch, writer/json]
