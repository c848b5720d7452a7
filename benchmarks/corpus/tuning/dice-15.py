class Dice:
    def __init__(self, row, col):
        self.row = row
        self.col = col
        self.up = self.down = 0
        self.left = self.right = 0
        self.front = self.back = 0

    def roll(self, d):
        if d == 1:
            self.up, self.right, self.down, self.left = self.left, self.up, self.right, self.down
        if d == 2:
            self.up, self.right, self.down, self.left = self.right, self.down, self.left, self.up
        if d == 3:
            self.up, self.back, self.down, self.front = self.front, self.up, self.back, self.down
        if d == 4:
            self.up, self.back, self.down, self.front = self.back, self.down, self.front, self.up


height, width, x, y, k = map(int, input().split())
grid = [[int(v) for v in input().split()] for _ in range(height)]
moves = [int(v) for v in input().split()]
delta = [None, (0, 1), (0, -1), (-1, 0), (1, 0)]

dice = Dice(y, x)
result = []
for mv in moves:
    row = dice.row + delta[mv][0]
    col = dice.col + delta[mv][1]
    if row not in range(height) or col not in range(width):
        continue
    dice.row, dice.col = row, col
    dice.roll(mv)
    if grid[row][col] > 0:
        dice.down, grid[row][col] = grid[row][col], 0
    else:
        grid[row][col] = dice.down
    result.append(dice.up)

for v in result:
    print(v)
