N = int(input())
curves = []
for i in range(N):
    curves.append(tuple(map(int, input().split())))

plane = [['.'] * 101 for _ in range(101)]
dir_x = [1, 0, -1, 0]
dir_y = [0, -1, 0, 1]

for cur in curves:
    now_x = cur[0]
    now_y = cur[1]
    plane[now_x][now_y] = '#'
    lines = [cur[2]]
    age = 0
    while age != cur[3]:
        back = lines[::-1]
        for b in back:
            lines.append((b - 1) % 4)   # 90도 회전
        age += 1
    for l in lines:
        now_x += dir_x[l]
        now_y += dir_y[l]
        plane[now_y][now_x] = '#'

nemo = 0
for i in range(100):
    for j in range(100):
        if plane[i][j] + plane[i][j+1] + plane[i+1][j] + plane[i+1][j+1] == '####':
            nemo += 1
print(nemo)
