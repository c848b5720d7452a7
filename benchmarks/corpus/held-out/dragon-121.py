import sys

input = sys.stdin.readline
direction = [[0, 1], [-1, 0], [0, -1], [1, 0]]


def dragon(lst, gen):
    if gen == 0:
        return lst
    new = []
    for idx in range(len(lst) - 1, 0, -1):
        new.append((lst[idx] + 1) % 4)
    return dragon(lst + new, gen - 1)


T = int(input())
check = [[0] * 101 for _ in range(101)]
for _ in range(T):
    x, y, d, g = map(int, input().split())
    path = dragon([d], g)
    print(path)
    check[y][x] = 1
    for p in path:
        y += direction[p][0]
        x += direction[p][1]
        check[y][x] = 1

count = 0
for i in range(1, 101):
    for j in range(1, 101):
        if check[i][j] and check[i-1][j] and check[i][j-1] and check[i-1][j-1]:
            count += 1
print(count)
