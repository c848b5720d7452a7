import sys

nums = iter(map(int, sys.stdin.read().split()))
n = next(nums)
vertex = []

for _ in range(n):
    x, y, d, g = next(nums), next(nums), next(nums), next(nums)
    vec = [[(1, 0), (0, -1), (-1, 0), (0, 1)][d]]
    for _ in range(g):
        vec += [(b, -a) for a, b in vec[::-1]]
    vertex.append((x, y))
    for a, b in vec:
        x += a
        y += b
        vertex.append((x, y))

lookup = set(vertex)
answer = 0
for x, y in vertex:
    if (x + 1, y) not in lookup:
        continue
    if (x, y + 1) not in lookup:
        continue
    if (x + 1, y + 1) not in lookup:
        continue
    answer += 1
print(answer)
