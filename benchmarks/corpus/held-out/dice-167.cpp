#include <iostream>
#include <tuple>
using namespace std;

int board[22][22];

int main() {
    int n, m, x, y, k;
    cin >> n >> m >> x >> y >> k;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            cin >> board[i][j];
        }
    }

    int U = 0, D = 0, F = 0, B = 0, L = 0, R = 0;
    int dx[4] = {0, 0, -1, 1};
    int dy[4] = {1, -1, 0, 0};

    for (int t = 1; t <= k; t++) {
        int dir;
        cin >> dir;
        int nx = x + dx[dir - 1];
        int ny = y + dy[dir - 1];

        // 지도 밖
        if ((nx < 0 || nx >= n) && (ny < 0 || ny >= m)) continue;

        switch (dir) {
            case 1: tie(U, R, D, L) = make_tuple(L, U, R, D); break;
            case 2: tie(U, L, D, R) = make_tuple(R, U, L, D); break;
            case 3: tie(U, B, D, F) = make_tuple(F, U, B, D); break;
            case 4: tie(U, F, D, B) = make_tuple(B, U, F, D); break;
        }
        if (board[nx][ny] != 0) {
            D = board[nx][ny];
            board[nx][ny] = 0;
        } else {
            board[nx][ny] = D;
        }
        x = nx;
        y = ny;
        cout << U << '\n';
    }
    return 0;
}
