#include <iostream>
#include <array>
using namespace std;

enum { TOP, NORTH, EAST, WEST, SOUTH, BOTTOM };
int N, M, K;
int grid[20][20];

void rollDice(array<int, 6> f, int cmd) {
    int to = cmd == 1 ? EAST : cmd == 2 ? WEST : cmd == 3 ? NORTH : SOUTH;
    int from = 5 - to;
    int keep = f[to];
    f[to] = f[TOP];
    f[TOP] = f[from];
    f[from] = f[BOTTOM];
    f[BOTTOM] = keep;
}

bool OOB(int x, int y) {
    return x < 0 || x >= N || y < 0 || y >= N;
}

int main() {
    ios::sync_with_stdio(0);
    cin.tie(0);
    int x, y;
    cin >> N >> M >> x >> y >> K;
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++)
            cin >> grid[i][j];
    array<int, 6> f{};
    int dx[5] = {0, 0, 0, -1, 1};
    int dy[5] = {0, 1, -1, 0, 0};
    while (K--) {
        int cmd;
        cin >> cmd;
        if (OOB(x + dx[cmd], y + dy[cmd])) continue;
        x += dx[cmd], y += dy[cmd];
        rollDice(f, cmd);
        if (grid[x][y] == 0) grid[x][y] = f[BOTTOM];
        else {
            f[BOTTOM] = grid[x][y];
            grid[x][y] = 0;
        }
        cout << f[TOP] << '\n';
    }
}
