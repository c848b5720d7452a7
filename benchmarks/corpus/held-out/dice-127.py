def solution(n, m, x, y, board, cmds):
    answer = []
    num = [0] * 7
    top, north, east = 1, 2, 3   # 마주보는 면의 합은 7
    for cmd in cmds:
        nx = x + (0, 0, -1, 1)[cmd - 1]
        ny = y + (1, -1, 0, 0)[cmd - 1]
        if nx in (-1, n) or ny in (-1, m):
            continue
        x, y = nx, ny
        if cmd == 1:
            top, east = 7 - east, top
        elif cmd == 2:
            top, east = east, 7 - top
        elif cmd == 3:
            top, north = 7 - north, top
        else:
            top, north = north, 7 - top
        if board[x][y] == 0:
            board[x][y] = num[7 - top]
        else:
            num[7 - top] = board[x][y]
        answer.append(num[top])
    return answer


n, m, x, y, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
cmds = list(map(int, input().split()))
for a in solution(n, m, x, y, board, cmds):
    print(a)
