import sys
input = sys.stdin.readline

N, M, r, c, K = map(int, input().split())
arr = []
for _ in range(N):
    arr.append(list(map(int, input().split())))
cmd = list(map(int, input().split()))

top = bottom = east = west = north = south = 0
move = {1: (0, 1), 2: (0, -1), 3: (-1, 0), 4: (1, 0)}

for i in cmd:
    r += move[i][0]
    c += move[i][1]
    if r < 0 or r >= N or c < 0 or c >= M:
        continue

    if i == 1:
        top, east, bottom, west = west, top, east, bottom
    elif i == 2:
        top, east, bottom, west = east, bottom, west, top
    elif i == 3:
        top, north, bottom, south = south, top, north, bottom
    elif i == 4:
        top, north, bottom, south = north, bottom, south, top

    if arr[r][c]:
        bottom = arr[r][c]
        arr[r][c] = 0
    else:
        arr[r][c] = bottom
    print(top)
