"""Improvement campaigns. `starting` fixes the plan, `campaign` says what comes next, and `steps` does it."""
