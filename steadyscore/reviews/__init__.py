"""What people say: labels, ratings, meetings and try-it links."""

__all__ = ["baselines", "drawing", "labelling", "link_results", "links", "meetings", "visiting"]
