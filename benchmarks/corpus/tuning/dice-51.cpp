#include <iostream>
using namespace std;

int n, m, x, y, k;
int board[20][20];
int garo[4], sero[4];
int gi = 0, si = 0;

int main() {
    cin >> n >> m >> x >> y >> k;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) cin >> board[i][j];

    // 가로로 구를 때와 세로로 구를 때 바닥 인덱스를 돌린다
    while (k--) {
        int c;
        cin >> c;
        if (c <= 2) {
            int ny = c == 1 ? y + 1 : y - 1;
            if (ny < 0 || ny >= m) continue;
            y = ny;
            gi = (gi + (c == 1 ? 1 : 3)) % 4;
            if (board[x][y] == 0) board[x][y] = garo[gi];
            else { garo[gi] = board[x][y]; board[x][y] = 0; }
            cout << garo[(gi + 2) % 4] << "\n";
        } else {
            int nx = c == 4 ? x + 1 : x - 1;
            if (nx < 0 || nx >= n) continue;
            x = nx;
            // TODO 세로 방향
        }
    }
    return 0;
}
