"""The search for the cheapest version of a judge that swings less and is no less right."""
