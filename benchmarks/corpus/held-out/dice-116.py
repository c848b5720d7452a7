import sys


class Dice:
    def __init__(self):
        self.faces = [1, 2, 3, 4, 5, 6]

    def roll(self, way):
        f = self.faces
        if way == 1:
            f[0], f[2], f[5], f[3] = f[3], f[0], f[2], f[5]
        elif way == 2:
            f[3], f[0], f[2], f[5] = f[0], f[2], f[5], f[3]
        elif way == 3:
            f[0], f[1], f[5], f[4] = f[4], f[0], f[1], f[5]
        elif way == 4:
            f[4], f[0], f[1], f[5] = f[0], f[1], f[5], f[4]

    def stamp(self, number):
        """칸에 남을 숫자를 돌려준다"""
        if number == 0:
            return self.faces[5]
        self.faces[5] = number
        return 0


def main():
    read = sys.stdin.readline
    rows, cols, r, c, _ = map(int, read().split())
    world = [[int(v) for v in read().split()] for _ in range(rows)]
    dice = Dice()
    for way in map(int, read().split()):
        dr, dc = (None, (0, 1), (0, -1), (-1, 0), (1, 0))[way]
        if r + dr in range(rows) and c + dc in range(cols):
            r, c = r + dr, c + dc
            dice.roll(way)
            world[r][c] = dice.stamp(world[r][c])
            print(dice.faces[0])


if __name__ == "__main__":
    main()
