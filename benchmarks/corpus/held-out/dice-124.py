import sys

data = sys.stdin.read().splitlines()
n, m, x, y, k = map(int, data[0].split())
field = [list(map(int, row.split())) for row in data[1:n+1]]
net = [[0]*3 for _ in range(4)]


def east():
    net[1], net[3][1] = [net[3][1]] + net[1][:2], net[1][2]

def west():
    net[1], net[3][1] = net[1][1:] + [net[3][1]], net[1][0]

def north():
    keep = net[0][1]
    for i in range(3):
        net[i][1] = net[i+1][1]
    net[3][1] = keep

def south():
    keep = net[3][1]
    for i in range(3):
        net[i+1][1] = net[i][1]
    net[0][1] = keep


action = {'1': (0, 1, east), '2': (0, -1, west), '3': (-1, 0, north), '4': (1, 0, south)}
for token in data[n+1].split():
    p, q, func = action[token]
    if -1 < x+p < n and -1 < y+q < m:
        x, y = x+p, y+q
        func()
        if field[x][y] == 0:
            field[x][y] = net[3][1]
        else:
            net[3][1], field[x][y] = field[x][y], 0
        print(net[1][1])
