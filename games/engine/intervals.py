"""Says how far a share of matches won may be from the share that many more would give."""

import math

Z_95 = 1.96


def wilson_interval(share: float, matches: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share, from 0 to 1, of one match or more."""
    spread = Z_95**2 / matches
    middle = share + spread / 2
    reach = math.sqrt(spread * share * (1 - share) + spread**2 / 4)
    return max(0.0, (middle - reach) / (1 + spread)), min(1.0, (middle + reach) / (1 + spread))
