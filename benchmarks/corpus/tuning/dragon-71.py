def go(x, y, d):
    if d == 0:
        return x + 1, y
    elif d == 1:
        return x, y + 1
    elif d == 2:
        return x - 1, y
    else:
        return x, y - 1


T = int(input())
dic = {}
for tc in range(T):
    x, y, d, g = [int(s) for s in input().split()]
    lst = [d]
    for i in range(g):
        for j in range(2 ** i - 1, -1, -1):
            lst.append(0 if lst[j] == 3 else lst[j] + 1)
    dic[(x, y)] = 1
    for j in lst:
        x, y = go(x, y, j)
        dic[(x, y)] = 1

cnt = 0
for (a, b) in dic:
    if (a - 1, b) in dic and (a, b - 1) in dic and (a - 1, b - 1) in dic:
        cnt += 1
print(cnt)
