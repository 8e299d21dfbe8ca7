"""What stored runs say, as plain data for pages, commands and exports."""
