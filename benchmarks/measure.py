"""Timing two things side by side, and printing the result as a row of a Markdown table."""

import time


def seconds(work):
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def race(ours, theirs, rounds=7, clock=seconds):
    """The best time of each side. They take turns, so that a noisy moment hits both.

    `clock` times the peer, for one that measures itself.
    """
    times = [(seconds(ours), clock(theirs)) for _ in range(rounds)]
    return tuple(map(min, zip(*times, strict=True)))


def duration(value):
    for unit, scale in [("s", 1), ("ms", 1e-3), ("µs", 1e-6)]:
        if value >= scale:
            return f"{value / scale:.3g} {unit}"
    return f"{value * 1e9:.3g} ns"


def heading(*columns):
    print("\n| " + " | ".join(columns) + " |\n|" + "---|" * len(columns))


def cells(*values):
    """Print one row of a table."""
    print("| " + " | ".join(map(str, values)) + " |", flush=True)


def row(work, peer, times, per=1):
    """Print a row that compares our time with a peer's, each divided by `per` items."""
    ours, theirs = times
    cells(work, duration(ours / per), f"{peer} {duration(theirs / per)}", f"{theirs / ours:.1f}x")
