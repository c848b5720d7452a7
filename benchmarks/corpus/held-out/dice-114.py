# 14499 주사위 굴리기
n, m, x, y, k = map(int, input().split())
maps = [list(map(int, input().split())) for _ in range(n)]
moves = list(map(int, input().split()))

# 윗면 번호 -> 동, 서, 북, 남으로 굴렸을 때 윗면
table = {
    1: [4, 3, 5, 2],
    2: [4, 3, 1, 6],
    3: [1, 6, 5, 2],
    4: [6, 1, 5, 2],
    5: [4, 3, 6, 1],
    6: [3, 4, 2, 5],
}
value = {i: 0 for i in range(1, 7)}
step = [(0, 1), (0, -1), (-1, 0), (1, 0)]
now = 1

for mv in moves:
    a, b = step[mv - 1]
    if 0 <= x + a < n and 0 <= y + b < m:
        x += a
        y += b
        now = table[now][mv - 1]
        if maps[x][y] == 0:
            maps[x][y] = value[7 - now]
        else:
            value[7 - now] = maps[x][y]
            maps[x][y] = 0
        print(value[now])
