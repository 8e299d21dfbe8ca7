"""Reading and writing tables, however they were saved."""
