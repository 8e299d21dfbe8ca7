"""One model of a sentence, and quotes and search on top of it."""
