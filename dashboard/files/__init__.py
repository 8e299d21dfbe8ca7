"""Reading cases and other tools' results, and writing exports."""
