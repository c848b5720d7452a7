def count_box(plane):
    box = 0
    for row in range(len(plane)):
        for col in range(len(plane[0])):
            if not plane[row][col]:
                continue
            if plane[row][col + 1] and plane[row + 1][col] and plane[row + 1][col + 1]:
                box += 1
    return box


def make_curve(plane, z, d, g):
    pts = [z, z + [1, -1j, -1, 1j][d]]
    for _ in range(g):
        tail = pts[-1]
        pts += [tail + (p - tail) * 1j for p in reversed(pts[:-1])]
    for p in pts:
        plane[int(p.imag)][int(p.real)] = 1


plane = [[0] * 101 for _ in range(101)]
num = int(input())
for _ in range(num):
    x, y, d, g = map(int, input().split())
    make_curve(plane, complex(x, y), d, g)
print(count_box(plane))
