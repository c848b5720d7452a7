[n, m, x, y, k], *g, cs = [[*map(int, l.split())] for l in open(0)]
t = b = e = w = s = o = 0
for c in cs:
    p, q = x + (c == 4) - (c == 3), y + (c == 1) - (c == 2)
    if n > p >= 0 <= q < m:
        x, y = p, q
        if c == 1: t, e, b, w = w, t, e, b
        if c == 2: w, t, e, b = t, e, b, w
        if c == 3: t, o, b, s = s, t, o, b
        if c == 4: s, t, o, b = t, o, b, s
        b, g[x][y] = g[x][y], b
        print(t)
