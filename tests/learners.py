"""Right programs as learners write them, to be spoiled and mended again."""

DICE = """\
n, m, x, y, k = map(int, input().split())
cells = [list(map(int, input().split())) for _ in range(n)]
top = north = east = west = south = bottom = 0
for command in map(int, input().split()):
    nx = x + [0, 0, 0, -1, 1][command]
    ny = y + [0, 1, -1, 0, 0][command]
    if nx < 0 or ny < 0 or nx >= n or ny >= m:  # 지도 밖
        continue
    x, y = nx, ny
    if command == 1:
        top, east, bottom, west = west, top, east, bottom
    elif command == 2:
        top, west, bottom, east = east, top, west, bottom
    elif command == 3:
        top, north, bottom, south = south, top, north, bottom
    else:
        top, south, bottom, north = north, top, south, bottom
    if cells[x][y] == 0:
        cells[x][y] = bottom
    else:
        bottom = cells[x][y]
        cells[x][y] = 0
    print(top)
"""
DRAGON = {
    "python": """\
grid = [[0] * 101 for _ in range(101)]
dx, dy = [1, 0, -1, 0], [0, -1, 0, 1]
for _ in range(int(input())):
    x, y, d, g = map(int, input().split())
    turns = [d]
    for _ in range(g):
        turns += [(t + 1) % 4 for t in turns[::-1]]
    grid[y][x] = 1
    for t in turns:
        x += dx[t]
        y += dy[t]
        grid[y][x] = 1
count = 0
for i in range(100):
    for j in range(100):
        if grid[i][j] and grid[i + 1][j] and grid[i][j + 1] and grid[i + 1][j + 1]:
            count += 1
print(count)
""",
    "c": """\
#include <stdio.h>
int grid[101][101], turns[1024];
int dx[] = {1, 0, -1, 0}, dy[] = {0, -1, 0, 1};
int main(void) {
\tint n, x, y, d, g, count = 0;
\tscanf("%d", &n);
\twhile (n--) {
\t\tscanf("%d %d %d %d", &x, &y, &d, &g);
\t\tint size = 1;
\t\tturns[0] = d;
\t\twhile (g--)
\t\t\tfor (int i = size - 1; i >= 0; i--) turns[size++] = (turns[i] + 1) % 4;
\t\tgrid[y][x] = 1;
\t\tfor (int i = 0; i < size; i++) {
\t\t\tx += dx[turns[i]];
\t\t\ty += dy[turns[i]];
\t\t\tgrid[y][x] = 1;
\t\t}
\t}
\tfor (int i = 0; i < 100; i++)
\t\tfor (int j = 0; j < 100; j++)
\t\t\tcount += grid[i][j] && grid[i + 1][j] && grid[i][j + 1] && grid[i + 1][j + 1];
\tprintf("%d\\n", count);
}
""",
    "java": """\
import java.util.*;
public class Main {
  static int[] dx = {1, 0, -1, 0}, dy = {0, -1, 0, 1};
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    boolean[][] grid = new boolean[101][101];
    for (int n = in.nextInt(); n > 0; n--) {
      int x = in.nextInt(), y = in.nextInt(), d = in.nextInt(), g = in.nextInt();
      List<Integer> turns = new ArrayList<>();
      turns.add(d);
      while (g-- > 0)
        for (int i = turns.size() - 1; i >= 0; i--) turns.add((turns.get(i) + 1) % 4);
      grid[y][x] = true;
      for (int t : turns) {
        x += dx[t];
        y += dy[t];
        grid[y][x] = true;
      }
    }
    int count = 0;
    for (int i = 0; i < 100; i++)
      for (int j = 0; j < 100; j++)
        if (grid[i][j] && grid[i + 1][j] && grid[i][j + 1] && grid[i + 1][j + 1]) count++;
    System.out.println(count);
  }
}
""",
    "javascript": """\
const lines = require("fs").readFileSync(0, "utf8").trim().split("\\n");
const grid = Array(101).fill().map(() => Array(101).fill(0));
const dx = [1, 0, -1, 0], dy = [0, -1, 0, 1];
for (const line of lines.slice(1)) {
  let [x, y, d, g] = line.split(" ").map(Number);
  const turns = [d];
  while (g--) for (const t of [...turns].reverse()) turns.push((t + 1) % 4);
  grid[y][x] = 1;
  for (const t of turns) {
    x += dx[t];
    y += dy[t];
    grid[y][x] = 1;
  }
}
let count = 0;
for (let i = 0; i < 100; i++)
  for (let j = 0; j < 100; j++)
    if (grid[i][j] && grid[i + 1][j] && grid[i][j + 1] && grid[i + 1][j + 1]) count++;
console.log(count);
""",
}
DRAGON["cpp"] = DRAGON["c"]


def spoiled(text, *slips):
    for right, wrong in slips:
        assert right in text
        text = text.replace(right, wrong)
    return text
