"""Results that were made elsewhere: other tools' files, and the shipped examples."""
