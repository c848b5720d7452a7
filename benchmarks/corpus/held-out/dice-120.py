N, M, x, y, K = list(map(int, input().split()))
jido = []
for i in range(N):
    jido.append(list(map(int, input().split())))
myung = list(map(int, input().split()))

ju = {'up': 0, 'down': 0, 'E': 0, 'W': 0, 'N': 0, 'S': 0}
di = [0, 0, 0, 1, -1]
dj = [0, 1, -1, 0, 0]

for c in myung:
    ni = x + di[c]
    nj = y + dj[c]
    if ni < 0 or nj < 0 or ni > N-1 or nj > M-1:
        continue
    x = ni
    y = nj
    if c == 1:
        ju['up'], ju['E'], ju['down'], ju['W'] = ju['W'], ju['up'], ju['E'], ju['down']
    if c == 2:
        ju['up'], ju['W'], ju['down'], ju['E'] = ju['E'], ju['up'], ju['W'], ju['down']
    if c == 3:
        ju['up'], ju['N'], ju['down'], ju['S'] = ju['S'], ju['up'], ju['N'], ju['down']
    if c == 4:
        ju['up'], ju['S'], ju['down'], ju['N'] = ju['N'], ju['up'], ju['S'], ju['down']
    if jido[x][y] != 0:
        ju['down'] = jido[x][y]
        jido[x][y] = 0
    print(c, ju)
    print(ju['up'])
