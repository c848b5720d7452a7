dxy = [(1,0),(0,-1),(-1,0),(0,1)]
a = [[0]*101 for _ in range(101)]
n = int(input())
while n:
    n -= 1
    x,y,d,g = map(int,input().split())
    s = [d]
    for i in range(g):
        s += [(k+1)%4 for k in s]
    a[x][y] = 1
    for k in s:
        x += dxy[k][0]; y += dxy[k][1]
        a[x][y] = 1
c = 0
for i in range(1,100):
    for j in range(1,100):
        c += a[i][j]*a[i+1][j]*a[i][j+1]*a[i+1][j+1]
print(c)
