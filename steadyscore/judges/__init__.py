"""Judge files, the marks that they give, and the built-in judges."""
