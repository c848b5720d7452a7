N, M, x, y, K = map(int, input().split())
Map = [list(map(int, input().split())) for _ in range(N)]
Order = list(map(int, input().split()))

Dice = [[0] * 3] * 4
route = {
    1: [(1, 0), (1, 1), (1, 2), (3, 1)],
    2: [(3, 1), (1, 2), (1, 1), (1, 0)],
    3: [(3, 1), (2, 1), (1, 1), (0, 1)],
    4: [(0, 1), (1, 1), (2, 1), (3, 1)],
}
dx = {1: 0, 2: 0, 3: -1, 4: 1}
dy = {1: 1, 2: -1, 3: 0, 4: 0}

for o in Order:
    if x + dx[o] < 0 or y + dy[o] < 0 or x + dx[o] >= N or y + dy[o] >= M:
        pass
    else:
        x = x + dx[o]
        y = y + dy[o]
        vals = [Dice[a][b] for a, b in route[o]]
        vals.insert(0, vals.pop())
        for (a, b), v in zip(route[o], vals):
            Dice[a][b] = v

        if Map[x][y] == 0:
            Map[x][y] = Dice[3][1]
        else:
            Dice[3][1] = Map[x][y]
            Map[x][y] = 0
        print(Dice[1][1])
