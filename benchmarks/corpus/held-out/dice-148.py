'''
주사위 굴리기
1. 이동 가능한지 확인
2. 굴리기
3. 복사 후 윗면 출력
'''
dxs, dys = [0, 0, -1, 1], [1, -1, 0, 0]


def in_range(x, y):
    return 0 <= x and x < n and 0 <= y and y < m


def simulate(move_dir):
    global x, y, up, front, right
    nx, ny = x + dxs[move_dir], y + dys[move_dir]
    if not in_range(nx, ny):
        return

    if move_dir == 0:
        up, front, right = 7 - right, front, up
    elif move_dir == 1:
        up, front, right = right, front, 7 - up
    elif move_dir == 2:
        up, front, right = front, 7 - up, right
    else:
        up, front, right = 7 - front, up, right

    bottom = 7 - up
    if grid[nx][ny]:
        written[bottom] = grid[nx][ny]
        grid[nx][ny] = 0
    else:
        grid[nx][ny] = written[bottom]
    print(written[up])


n, m, x, y, k = tuple(map(int, input().split()))
grid = [
    list(map(int, input().split()))
    for _ in range(n)
]
written = [0] * 7
up, front, right = 1, 2, 3
for elem in input().split():
    simulate(int(elem) - 1)
