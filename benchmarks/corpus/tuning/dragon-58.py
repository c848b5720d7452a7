import sys

read = sys.stdin.readline
SIZE = 101
direction = [(0, 1), (-1, 0), (0, -1), (1, 0)]


def is_square(m, i, j):
    return m[i][j] and m[i - 1][j] and m[i][j - 1] and m[i - 1][j - 1]


def main():
    m = [[False] * SIZE for _ in range(SIZE)]
    for _ in range(int(read())):
        j, i, d, g = map(int, read().split())
        m[i][j] = True
        i += direction[d][0]
        j += direction[d][1]
        m[i][j] = True
        past = [d]
        for _ in range(g):
            for p in past[::-1]:
                p = (p + 1) % 4
                i += direction[p][0]
                j += direction[p][1]
                m[i][j] = True
                past.append(p)

    result = 0
    for i in range(SIZE):
        for j in range(SIZE):
            if is_square(m, i, j):
                result += 1
    print(result)


main()
