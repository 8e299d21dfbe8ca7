"""Statistics as pure functions of finite numbers. What the data cannot tell is None, never NaN or infinity.

Every run ends in a report, which should not wait for numpy or scipy. So `comparison`, `correlation`, `monotone` and
`sampling`, which need them throughout, are imported only for labels and comparisons. The others import them late.
"""

__all__ = [
    "agreement",
    "comparison",
    "correlation",
    "intervals",
    "monotone",
    "sampling",
    "scales",
    "swing",
    "votes",
    "weighing",
]
