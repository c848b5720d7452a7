"""A twist on dragon: count the points that several curves share, in place of the squares."""

from collections import Counter

import dicedragon as dd


def solve(text):
    (curves,) = dd.Case("dragon", text).args
    visitors = Counter(point for curve in curves for point in set(dd.DragonCurve(*curve)))
    return f"{sum(count > 1 for count in visitors.values())}\n"


problem = dd.Problem("crossings", like="dragon", solve=solve)
