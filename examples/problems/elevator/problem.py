"""A new problem, with a generator of its own and a reference in C."""

import dicedragon as dd


def generate(random, size):
    count, capacity = random.randint(1, size), random.randint(1, 10 * size)
    weights = [random.randint(1, capacity) for _ in range(count)]
    floors = [random.randint(1, size) for _ in range(count)]
    parcels = "".join(f"{weight} {floor}\n" for weight, floor in zip(weights, floors, strict=True))
    return f"{count} {capacity}\n{parcels}"


problem = dd.Problem("elevator", solve="reference.c", generate=generate, time_limit=1)
