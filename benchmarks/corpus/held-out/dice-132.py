from sys import stdin

N, M, X, Y, K = map(int, stdin.readline().split())
MAP = [list(map(int, stdin.readline().split())) for _ in range(N)]
CMD = list(map(int, stdin.readline().split()))

D = [(0, 0), (0, 1), (0, -1), (-1, 0), (1, 0)]
PERM = ["", "310542", "215043", "402351", "152304"]
PERM = [[int(ch) for ch in p] for p in PERM]
cube = [0, 0, 0, 0, 0, 0]


def is_out(i, j):
    if i >= N or j >= M:
        return True
    return False


for c in CMD:
    if is_out(X + D[c][0], Y + D[c][1]):
        continue  # 바깥이면 무시
    X += D[c][0]
    Y += D[c][1]
    cube = [cube[i] for i in PERM[c]]
    if MAP[X][Y] == 0:
        MAP[X][Y] = cube[-1]
    else:
        cube[-1] = MAP[X][Y]
        MAP[X][Y] = 0
    print(cube[0])
