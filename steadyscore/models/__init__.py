"""Asking models: transports, adapting to a server, and prices."""

__all__ = [
    "adapting",
    "connecting",
    "entailment",
    "facts",
    "keyless",
    "parsing",
    "prompted",
    "transport",
    "wire",
]
