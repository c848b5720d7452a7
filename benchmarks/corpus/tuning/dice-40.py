import sys

def is_out(pos):
    return pos[0] < 0 or pos[0] >= n or pos[1] < 0 or pos[1] >= m

n, m, x, y, k = map(int, sys.stdin.readline().rstrip().split())
tiles = [list(map(int, sys.stdin.readline().rstrip().split())) for _ in range(n)]
queries = list(map(int, sys.stdin.readline().rstrip().split()))

face = dict(top=0, bot=0, e=0, w=0, n=0, s=0)
ring = {1: ["top", "w", "bot", "e"], 2: ["top", "e", "bot", "w"],
        3: ["top", "s", "bot", "n"], 4: ["top", "n", "bot", "s"]}
cur = [x, y]

for q in queries:
    nxt = cur
    if q == 1:
        nxt[1] += 1
    elif q == 2:
        nxt[1] -= 1
    elif q == 3:
        nxt[0] -= 1
    else:
        nxt[0] += 1
    if is_out(nxt):
        continue
    cur = nxt

    keep = face["top"]
    for i in range(3):
        face[ring[q][i]] = face[ring[q][i + 1]]
    face[ring[q][3]] = keep

    r, c = cur
    if tiles[r][c] != 0:
        face["bot"] = tiles[r][c]
        tiles[r][c] = 0
    print(face["top"])
