"""What people say: labels, ratings, meetings and try-it links."""
