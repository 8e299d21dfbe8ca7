"""The Assistant page's panels."""
