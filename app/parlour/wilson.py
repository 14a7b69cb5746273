"""What a count of hits says of the share behind it."""

from math import sqrt

_Z = 1.96


def interval(hits: float, tries: int) -> tuple[float, float]:
    """Wilson's, at 95%. Its low end is only 34% for 2 of 2, and 71% for 80 of 100."""
    middle, margin = hits + _Z**2 / 2, _Z * sqrt(hits * (tries - hits) / tries + _Z**2 / 4)
    return max(0, (middle - margin) / (tries + _Z**2)), min(1, (middle + margin) / (tries + _Z**2))
