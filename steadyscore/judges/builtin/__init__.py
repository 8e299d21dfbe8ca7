"""The judges that need no key: `lexical` measures shared words, and `semantic` adds an entailment model."""
