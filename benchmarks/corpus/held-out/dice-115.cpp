#include <iostream>
#define MAX 21
using namespace std;

int n, m, sx, sy, k;
int order[MAX];
int board[MAX][MAX];
int dice[6]; // 0 위, 1 아래, 2 동, 3 서, 4 남, 5 북
int dir[5][2] = {{0,0},{0,1},{0,-1},{-1,0},{1,0}};

void input() {
    cin >> n >> m >> sx >> sy >> k;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            cin >> board[i][j];
        }
    }
    for (int i = 0; i < k; i++) cin >> order[i];
}

void spin(int from, int to) {
    int up = dice[0];
    dice[0] = dice[from];
    dice[from] = dice[1];
    dice[1] = dice[to];
    dice[to] = up;
}

void solve() {
    for (int i = 0; i < k; i++) {
        int o = order[i];
        int tx = sx + dir[o][0], ty = sy + dir[o][1];
        if (tx >= 0 && tx < n && ty >= 0 && ty < m) {
            if (o == 1) spin(3, 2);
            if (o == 2) spin(2, 3);
            if (o == 3) spin(4, 5);
            if (o == 4) spin(5, 4);
            if (board[tx][ty]) {
                dice[1] = board[tx][ty];
                board[tx][ty] = 0;
            }
            else board[tx][ty] = dice[1];
            sx = tx; sy = ty;
            cout << dice[0] << '\n';
        }
    }
}

int main() {
    input();
    solve();
    return 0;
}
