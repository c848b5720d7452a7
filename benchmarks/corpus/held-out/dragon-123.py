import sys
read = sys.stdin.readline

dx = [1, 0, -1, 0]
dy = [0, -1, 0, 1]


def curve(x, y, d, g):
    pos = [(x, y), (x + dx[d], y + dy[d])]
    for _ in range(g):
        cx, cy = pos[-1]
        for px, py in pos[:-1][::-1]:
            pos.append((cx - (py - cy), cy + (px - cx)))
        for px, py in pos:
            world[py][px] = 1
    return pos


world = [[0] * 101 for _ in range(101)]
k = int(read())
for _ in range(k):
    curve(*map(int, read().split()))

num = 0
for a in range(100):
    for b in range(100):
        if world[a][b] == world[a][b + 1] == world[a + 1][b] == world[a + 1][b + 1] == 1:
            num += 1
print(num)
