#include <iostream>
#include <deque>
using namespace std;

int R, C, r, c, T;
int world[20][20];
deque<int> ring(4, 0); // 북 위 남 아래
int L, Rt;

bool inside(int a, int b) {
    return a > 0 && b > 0 && a < R && b < C;
}

int main() {
    cin.tie(0)->sync_with_stdio(0);
    cin >> R >> C >> r >> c >> T;
    for (int i = 0; i < R; ++i)
        for (int j = 0; j < C; ++j) cin >> world[i][j];
    const int dr[]{0, 0, 0, -1, 1}, dc[]{0, 1, -1, 0, 0};
    for (int op; T--;) {
        cin >> op;
        if (!inside(r + dr[op], c + dc[op])) continue;
        r += dr[op];
        c += dc[op];
        int up = ring[1], down = ring[3];
        if (op == 1) {
            ring[1] = L; ring[3] = Rt; L = down; Rt = up;
        } else if (op == 2) {
            ring[1] = Rt; ring[3] = L; L = up; Rt = down;
        } else if (op == 3) {
            ring.push_back(ring.front());
            ring.pop_front();
        } else {
            ring.push_front(ring.back());
            ring.pop_back();
        }
        if (!world[r][c]) world[r][c] = ring[3];
        else {
            ring[3] = world[r][c];
            world[r][c] = 0;
        }
        cout << ring[1] << '\n';
    }
}
