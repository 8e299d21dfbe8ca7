"""Reading and writing tables, however they were saved."""

__all__ = [
    "cases",
    "columns",
    "documents",
    "export",
    "labels",
    "lists",
    "packed",
    "rows",
    "sheet",
    "table",
    "text",
    "yaml_files",
]
