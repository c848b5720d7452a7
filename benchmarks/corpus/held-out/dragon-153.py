class Curve:
    DX = (1, 0, -1, 0)
    DY = (0, -1, 0, 1)

    def __init__(self, x, y, d):
        self.points = [(x, y)]
        self.dirs = []
        self.forward(d)

    def forward(self, d):
        x, y = self.points[-1]
        self.points.append((x + self.DX[d], y + self.DY[d]))
        self.dirs.append(d)

    def grow(self):
        for d in self.dirs[::-1]:
            self.forward((d + 1) % 4)


def in_range(x, y):
    return 0 <= x < 100 and 0 <= y < 100


def solution():
    paper = [[False] * 101 for _ in range(101)]
    for _ in range(int(input())):
        x, y, d, g = map(int, input().split())
        curve = Curve(x, y, d)
        for _ in range(g):
            curve.grow()
        for px, py in curve.points:
            if in_range(px, py):
                paper[py][px] = True

    squares = 0
    for top, bottom in zip(paper, paper[1:]):
        for k in range(100):
            if top[k] and top[k + 1] and bottom[k] and bottom[k + 1]:
                squares += 1
    return squares


print(solution())
