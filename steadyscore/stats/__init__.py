"""Statistics as pure functions of finite numbers. What the data cannot tell is None, never NaN or infinity.

Every command-line run computes swing, shares and agreement, so numpy and scipy are imported only where they are used.
"""

__all__ = [
    "agreement",
    "comparison",
    "intervals",
    "looks",
    "moments",
    "monotone",
    "paired",
    "sampling",
    "scales",
    "slices",
    "sources",
    "swing",
    "votes",
    "weighing",
]
