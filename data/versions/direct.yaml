description: Writer, Researcher, Marketer and Editor, in four calls that each read the original answers.
pipeline: writer.direct
settings:
  default: {thinking: minimal, max_tokens: 16384}
  writer: {model: strong}
  editor: {model: strong}
prompts:
  writer: [writer/material, writer/write, writer/flag, writer/json]
  researcher: [writer/material, writer/research, writer/json]
  marketer: [writer/material, writer/findings, writer/market, writer/json]
  editor: [writer/material, writer/findings, writer/edit, writer/cite, writer/json]
