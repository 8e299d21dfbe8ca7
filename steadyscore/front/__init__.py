"""What `import steadyscore` offers."""

__all__ = ["actions", "judges", "results"]
