N = int(input())
board = [[False] * 101 for _ in range(101)]


def rotate(p, pivot):
    # 끝점 기준으로 90도 회전
    a = p[0] - pivot[0]
    b = p[1] - pivot[1]
    return (pivot[0] + b, pivot[1] - a)


for _ in range(N):
    x, y, d, g = map(int, input().split())
    second = [(x + 1, y), (x, y - 1), (x - 1, y), (x, y + 1)][d]
    dragon = [(x, y), second]
    while g > 0:
        end = dragon[-1]
        for p in dragon[-2::-1]:
            dragon.append(rotate(p, end))
        g -= 1
    for a, b in dragon:
        if 0 <= a <= 100 and 0 <= b <= 100:
            board[b][a] = True

res = 0
for r in range(100):
    for c in range(100):
        if all([board[r][c], board[r][c + 1], board[r + 1][c], board[r + 1][c + 1]]):
            res += 1
print(res)
