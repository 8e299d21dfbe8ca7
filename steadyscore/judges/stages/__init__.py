"""What each pipeline asks of a backend: one module of stages per pipeline."""
