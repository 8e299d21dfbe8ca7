"""Edits inside sentences and faithful rewordings, for checking that retention tells them apart."""
