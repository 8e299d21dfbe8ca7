"""What a learner's link opens."""
