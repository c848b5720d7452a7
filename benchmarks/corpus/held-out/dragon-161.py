# 복소수로 풀어보기
n = int(input())
unit = [1, 1j, -1, -1j]
seen = set()

for _ in range(n):
    x, y, d, g = map(int, input().split())
    z = complex(x, y)
    pts = [z, z + unit[d]]
    for _ in range(g):
        tail = pts[-1]
        pts += [tail + (p - tail) * 1j for p in reversed(pts[:-1])]
    seen.update(pts)

print(len([z for z in seen if {z + 1, z + 1j, z + 1 + 1j} <= seen]))
