def draw(x, y, d, g):
	route = [d]
	while g > 0:
		for i in range(len(route)-1, -1, -1):
			route.append((route[i]+1) % 4)
		g -= 1
	visited[x][y] = True
	for r in route:
		x += dx[r]
		y += dy[r]
		visited[x][y] = True

def count():
	res = 0
	for i in range(len(visited)-1):
		for j in range(len(visited)-1):
			if visited[i][j] and visited[i][j+1] and visited[i+1][j] and visited[i+1][j+1]:
				res += 1
	return res

dx = (1, 0, -1, 0)
dy = (0, -1, 0, 1)
visited = [[False]*100 for _ in range(100)]
for _ in range(int(input())):
	draw(*map(int, input().split()))
print(count())
