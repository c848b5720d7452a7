from collections import defaultdict

seq = [0]
while len(seq) < 1024:
    seq.extend([(s + 1) % 4 for s in reversed(seq)])

MOVE = [(1, 0), (0, -1), (-1, 0), (0, 1)]
on = defaultdict(bool)

N = int(input())
for _ in range(N):
    x, y, d, g = map(int, input().split())
    length = g ** 2
    for i in range(length):
        on[x, y] = True
        mx, my = MOVE[(seq[i] + d) % 4]
        x, y = x + mx, y + my

squares = [(x, y) for x in range(100) for y in range(100)
           if on[x, y] and on[x + 1, y] and on[x, y + 1] and on[x + 1, y + 1]]
print(len(squares))
