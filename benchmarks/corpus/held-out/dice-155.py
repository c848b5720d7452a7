n, m, x, y, k = map(int, input().split())
a = []
for i in range(n):
    a.append(list(map(int, input().split())))
b = list(map(int, input().split()))
c = [0, 0, 0, 0]  # 세로 (뒤, 위, 앞, 아래)
left = 0
right = 0

for i in b:
    moved = False
    if i == 1 and y + 1 < m - 1:
        y = y + 1
        left, c[1], right, c[3] = c[3], left, c[1], right
        moved = True
    elif i == 2 and y - 1 >= 0:
        y = y - 1
        left, c[1], right, c[3] = c[1], right, c[3], left
        moved = True
    elif i == 3 and x - 1 >= 0:
        x = x - 1
        c = c[1:] + c[:1]
        moved = True
    elif i == 4 and x + 1 < n - 1:
        x = x + 1
        c = c[3:] + c[:3]
        moved = True

    if moved == True:
        if a[x][y] == 0:
            a[x][y] = c[3]
            c[3] = 0
        else:
            c[3] = a[x][y]
            a[x][y] = 0
        print(c[1])
