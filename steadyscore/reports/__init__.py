"""What stored runs and labels show, as plain data. Pages, commands, exports and the assistant all read these."""
