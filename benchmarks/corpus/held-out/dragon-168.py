# 삼성 기출 - 드래곤 커브
n = int(input())
pan = [[0] * 101 for _ in range(101)]
d_r = [0, 1, 0, -1]
d_c = [1, 0, -1, 0]

def get_move(d, g):
    mv = [d]
    for se in range(1, g):
        for m in list(reversed(mv)):
            m += 1
            if m == 4:
                m = 0
            mv.append(m)
    return mv

for _ in range(n):
    c, r, d, g = list(map(int, input().split(' ')))
    pan[r][c] = 1
    for m in get_move(d, g):
        r = r + d_r[m]
        c = c + d_c[m]
        pan[r][c] = 1

dap = 0
r = 0
while r < 99:
    c = 0
    while c < 99:
        if 0 not in (pan[r][c], pan[r][c+1], pan[r+1][c], pan[r+1][c+1]):
            dap += 1
        c += 1
    r += 1
print(dap)
