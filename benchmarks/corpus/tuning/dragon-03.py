n = int(input())
arr = [[0]*101 for i in range(101)]
# 우 상 좌 하
way = [[0,1],[-1,0],[0,-1],[1,0]]
for i in range(n):
    x,y,d,g = map(int,input().split())
    arr[y][x] == 1
    li = [d]
    for j in range(g):
        for k in li[::-1]:
            li.append((k+1)%4)
    for k in li:
        y += way[k][0]
        x += way[k][1]
        arr[y][x] = 1
result = 0
for i in range(100):
    for j in range(100):
        if arr[i][j]==1 and arr[i+1][j]==1:
            if arr[i][j+1]==1 and arr[i+1][j+1]==1:
                result += 1
print(result)
