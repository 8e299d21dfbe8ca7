# What each Gemini model honours. An id that is not listed still works: its settings are sent as given.
#   temperature: whether the model acts on it
#   thinking: the levels it accepts, lowest first; `budget` for a model that takes a token budget instead
#   note: shown to whoever picks the model
default: gemini-3.5-flash-lite
strong: gemini-3.8-flash
decisions: gemini-decision-1
models:
  gemini-3.5-flash-lite: {temperature: false, thinking: [minimal, low, medium, high]}
  gemini-3.5-flash: {temperature: true, thinking: [minimal, low, medium, high]}
  gemini-3.6-flash: {temperature: false, thinking: [minimal, low, medium, high]}
  gemini-3.7-flash: {temperature: false, thinking: [low, medium, high]}
  gemini-3.8-flash: {temperature: false, thinking: [low, medium, high]}
  gemini-4-hydrogen: {temperature: false, thinking: [low, medium, high]}
  gemini-4-neon: {temperature: false, thinking: [low, medium, high]}
  gemini-4-carbon: {temperature: false, thinking: [low, medium, high]}
  gemini-3.1-pro-preview: {temperature: true, thinking: [low, medium, high]}
  gemma-4-31b-it: {temperature: true, thinking: [minimal, high]}
  gemma-4-26b-a4b-it: {temperature: true, thinking: [minimal, high]}
  gemini-3.1-flash-lite: {temperature: true, thinking: [minimal, low, medium, high], note: It shuts down on 2027-05-07.}
  gemini-4-argon: {temperature: false, thinking: [low, medium, high], note: It is deprecated.}
  gemini-2.5-flash-lite: {temperature: true, thinking: budget, note: Only accounts that already used it can reach it.}
  gemini-2.5-flash: {temperature: false, thinking: [minimal, low, medium, high], note: It is retired; Google reroutes it to gemini-3.5-flash-lite.}
  gemini-2.5-pro: {temperature: false, thinking: [low, medium, high], note: It is retired; Google reroutes it to gemini-3.8-flash.}
  gemini-2.0-flash: {temperature: true, thinking: budget, note: It is shut down.}
  gemini-2.0-flash-lite: {temperature: true, thinking: budget, note: It is shut down.}
# The addresses that Connect a model offers. Nothing else about a server is assumed.
servers:
  Ollama: http://127.0.0.1:11434/v1
  LM Studio: http://127.0.0.1:1234/v1
  llama.cpp: http://127.0.0.1:8080/v1
  vLLM: http://127.0.0.1:8000/v1
  OpenAI: https://api.openai.com/v1
  Azure OpenAI: https://YOUR-RESOURCE.openai.azure.com/openai/v1
  OpenRouter: https://openrouter.ai/api/v1
  Anthropic: https://api.anthropic.com/v1
  HyperCLOVA X: https://clovastudio.stream.ntruss.com/v1/openai
