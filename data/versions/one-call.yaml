description: One call writes the piece. The baseline.
pipeline: writer.once
settings:
  default: {thinking: minimal, max_tokens: 16384}
  writer: {model: strong}
prompts:
  writer: [writer/material, writer/write, writer/json]
