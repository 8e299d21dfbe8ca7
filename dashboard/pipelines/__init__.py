"""The pipelines, their versions, and running them."""
