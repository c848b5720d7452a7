from collections import deque
import sys

EAST, WEST, NORTH, SOUTH = 1, 2, 3, 4
MOVES = {EAST: (1, 0), WEST: (-1, 0), NORTH: (0, -1), SOUTH: (0, 1)}


def tumble(cmd: int) -> None:
    if cmd in (EAST, WEST):
        main, sub = ew, ns
    else:
        main, sub = ns, ew
    main.rotate(1 if cmd in (EAST, SOUTH) else -1)
    sub[0] = main[0]
    sub[2] = main[2]


rows, cols, px, py, _ = map(int, sys.stdin.readline().split())
cells = [list(map(int, sys.stdin.readline().split())) for _ in range(rows)]
ew, ns = deque([0] * 4), deque([0] * 4)
answer = []

for cmd in map(int, sys.stdin.readline().split()):
    mx, my = MOVES[cmd]
    tumble(cmd)
    if not (0 <= px + mx < cols and 0 <= py + my < rows):
        continue
    px += mx
    py += my
    value = cells[py][px]
    if value:
        ew[2] = ns[2] = value
        cells[py][px] = 0
    else:
        cells[py][px] = ew[2]
    answer.append(str(ew[0]))

print("\n".join(answer))
