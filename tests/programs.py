"""A right program for the dragon problem in each language."""

import shutil
import subprocess
import sys

import pytest
import solutions

PYTHON = (
    solutions.DRAGON
    + """
print(solution([tuple(map(int, input().split())) for _ in range(int(input()))]))
"""
)

DICE = (
    solutions.DICE
    + """
n, m, x, y, k = map(int, input().split())
cells = [list(map(int, input().split())) for _ in range(n)]
for top in solution(n, m, x, y, cells, list(map(int, input().split()))):
    print(top)
"""
)

C = r"""#include <stdio.h>
#include <stdlib.h>
int grid[101][101], steps[1024], dx[] = {1, 0, -1, 0}, dy[] = {0, -1, 0, 1};
int main(void) {
    int n = 0, x, y, g, count = 0;
    /* first */
    scanf("%d", &n);
    while (n--) {
        scanf("%d %d %d %d", &x, &y, steps, &g);
        for (int size = 1; size < 1 << g; size *= 2)
            for (int i = 0; i < size; i++) steps[size + i] = (steps[size - 1 - i] + 1) % 4;
        grid[y][x] = 1;
        for (int i = 0; i < 1 << g; i++) grid[y += dy[steps[i]]][x += dx[steps[i]]] = 1;
    }
    for (y = 0; y < 100; y++)
        for (x = 0; x < 100; x++)
            count += grid[y][x] && grid[y + 1][x] && grid[y][x + 1] && grid[y + 1][x + 1];
    printf("%d", count);
    return 0;
}
"""

CPP = C.replace("<stdio.h>", "<iostream>").replace('printf("%d", count)', "std::cout << count")

JAVA = """import java.util.*;
public class Main {
    public static void main(String[] args) throws Exception {
        /* first */
        Scanner in = new Scanner(System.in);
        boolean[][] grid = new boolean[101][101];
        int[] dx = {1, 0, -1, 0}, dy = {0, -1, 0, 1};
        for (int n = in.nextInt(); n > 0; n--) {
            int x = in.nextInt(), y = in.nextInt();
            List<Integer> steps = new ArrayList<>(List.of(in.nextInt()));
            for (int g = in.nextInt(); g > 0; g--)
                for (int i = steps.size() - 1; i >= 0; i--) steps.add((steps.get(i) + 1) % 4);
            grid[y][x] = true;
            for (int step : steps) grid[y += dy[step]][x += dx[step]] = true;
        }
        int count = 0;
        for (int y = 0; y < 100; y++)
            for (int x = 0; x < 100; x++)
                if (grid[y][x] && grid[y + 1][x] && grid[y][x + 1] && grid[y + 1][x + 1]) count++;
        System.out.println(count);
    }
}
"""

JAVASCRIPT = """/* first */
const lines = require("fs").readFileSync("/dev/stdin", "utf8").trim().split("\\n").slice(1);
const grid = Array.from({ length: 101 }, () => Array(101).fill(0));
for (let [x, y, d, g] of lines.map((line) => line.split(" ").map(Number))) {
  const steps = [d];
  while (g--) steps.push(...steps.map((step) => (step + 1) % 4).reverse());
  grid[y][x] = 1;
  for (const step of steps) grid[(y += [0, -1, 0, 1][step])][(x += [1, 0, -1, 0][step])] = 1;
}
let count = 0;
for (let y = 0; y < 100; y++)
  for (let x = 0; x < 100; x++)
    count += grid[y][x] & grid[y + 1][x] & grid[y][x + 1] & grid[y + 1][x + 1];
console.log(count);
"""

SOURCES = {"py": "#/* first */\n" + PYTHON, "c": C, "cpp": CPP, "java": JAVA, "js": JAVASCRIPT}
TOOLS = {"c": "gcc", "cpp": "g++", "java": "javac", "js": "node"}
SANITIZE = sys.platform != "win32"
"""MinGW has no sanitizers, and a report's note would say so."""


def on_linux(reason):
    return pytest.mark.skipif(sys.platform != "linux", reason=reason)


def not_on_windows(reason):
    return pytest.mark.skipif(sys.platform == "win32", reason=reason)


def not_on_macos(reason):
    return pytest.mark.skipif(sys.platform == "darwin", reason=reason)


def has_cpp20():
    command = ["g++", "-std=gnu++20", "-E", "-xc++", "-"]
    return (
        shutil.which("g++")
        and not subprocess.run(command, input=b"", capture_output=True).returncode
    )


def starting_with(extension, code):
    """The right program, with some code in place of its comment `/* first */`."""
    return SOURCES[extension].replace("#/* first */", code).replace("/* first */", code)


def write(folder, name, source):
    """Saves a program, or skips the test if its language is not installed."""
    tool = TOOLS.get(name.rpartition(".")[2].lower())
    if tool and not shutil.which(tool):
        pytest.skip(f"{tool} is not on the path")
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(source if isinstance(source, bytes) else source.encode())
    return path
