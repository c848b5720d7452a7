N, M, x, y, K = list(map(int, input().split()))
jido = []
for i in range(N):
    jido.append(list(map(int, input().split())))
order = list(map(int, input().split()))

ju = [0, 0, 0, 0, 0, 0]  # 위 아래 동 서 북 남
for i in range(K):
    nx, ny = x, y
    if order[i] == 1:
        ny = y + 1
        new = [ju[3], ju[2], ju[0], ju[1], ju[4], ju[5]]
    elif order[i] == 2:
        ny = y - 1
        new = [ju[2], ju[3], ju[1], ju[0], ju[4], ju[5]]
    elif order[i] == 3:
        nx = x - 1
        new = [ju[5], ju[4], ju[2], ju[3], ju[0], ju[1]]
    else:
        nx = x + 1
        new = [ju[4], ju[5], ju[2], ju[3], ju[1], ju[0]]

    if nx >= N or ny >= M:
        continue
    ju = new
    x = nx
    y = ny
    if jido[x][y] == 0:
        jido[x][y] = ju[1]
    else:
        ju[1] = jido[x][y]
        jido[x][y] = 0
    print(ju[0])
