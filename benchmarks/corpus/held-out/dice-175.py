from dataclasses import dataclass


@dataclass
class Die:
    top: int = 0
    bottom: int = 0
    north: int = 0
    south: int = 0
    east: int = 0
    west: int = 0

    def roll_east(self) -> None:
        self.top, self.east, self.bottom, self.west = self.west, self.top, self.east, self.bottom

    def roll_north(self) -> None:
        self.top, self.north, self.bottom, self.south = self.south, self.top, self.north, self.bottom


n, m, x, y, k = map(int, input().split())
row, col = x - 1, y - 1
tiles = [list(map(int, input().split())) for _ in range(n)]
die = Die()

for order in map(int, input().split()):
    d_row, d_col = [(0, 1), (0, -1), (-1, 0), (1, 0)][order - 1]
    if not 0 <= row + d_row < n or not 0 <= col + d_col < m:
        continue
    row += d_row
    col += d_col

    # 반대 방향 = 같은 방향으로 세 번
    for _ in range(1 if order % 2 else 3):
        if order <= 2:
            die.roll_east()
        else:
            die.roll_north()

    if tiles[row][col] == 0:
        tiles[row][col] = die.bottom
    else:
        die.bottom = tiles[row][col]
        tiles[row][col] = 0
    print(die.top)
