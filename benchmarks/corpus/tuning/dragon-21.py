import sys
input = sys.stdin.readline

# 0: →, 1: ↑, 2: ←, 3: ↓
dr = [0, -1, 0, 1]
dc = [1, 0, -1, 0]

N = int(input())
matrix = [[False for _ in range(101)] for _ in range(101)]

for _ in range(N):
    r, c, d, g = map(int, input().split())
    d_list = [d]
    for _ in range(1, g):
        rev = list(reversed(d_list))
        for item in rev:
            d_list.append((item + 1) % 4)

    matrix[r][c] = True
    for item in d_list:
        r += dr[item]
        c += dc[item]
        if 0 <= r <= 100 and 0 <= c <= 100:
            matrix[r][c] = True

result = 0
for r in range(1, 100):
    for c in range(1, 100):
        if matrix[r][c] and matrix[r+1][c] and matrix[r][c+1] and matrix[r+1][c+1]:
            result += 1

print(result)
