n, m, x, y, k = map(int, input().split())
road = []
for _ in range(n):
    road += [list(map(int, input().split()))]

way = {"1": "east", "2": "west", "3": "north", "4": "south"}
top = bottom = front = rear = left = right = 0

for s in input().split():
    w = way[s]
    tx, ty = x, y
    if w == "east":
        ty += 1
    if w == "west":
        ty -= 1
    if w == "north":
        tx -= 1
    if w == "south":
        tx += 1

    try:
        here = road[tx][ty]
    except IndexError:
        continue
    x, y = tx, ty

    tmp = top
    if w == "east":
        top = left; left = bottom; bottom = right; right = tmp
    elif w == "west":
        top = right; right = bottom; bottom = left; left = tmp
    elif w == "north":
        top = front; front = bottom; bottom = rear; rear = tmp
    else:
        top = rear; rear = bottom; bottom = front; front = tmp

    if here == 0:
        road[x][y] = bottom
    else:
        bottom = here
        road[x][y] = 0
    print(top)
