"""Sound and faulty summaries of the same articles, for checking that a judge tells them apart."""
