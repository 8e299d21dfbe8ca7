"""Records, scoring and statistics. Nothing here reads or writes anything."""
