"""The panels of the Review page, the presentation and the rating page."""
