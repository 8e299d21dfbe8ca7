"""Reading and writing tables, however they were saved."""

__all__ = ["cases", "columns", "documents", "export", "labels", "rows", "table", "text", "yaml_files"]
