#include <iostream>
#include <list>
using namespace std;

int map[20][20];
int top_, bottom_, e, w, s, n;

void update(int r, int c) {
    if (map[r][c] == 0) {
        map[r][c] = bottom_;
        return;
    }
    bottom_ = map[r][c];
    map[r][c] = 0;
}

void flip(int &ahead, int &behind) {
    int a = ahead, b = behind;
    ahead = top_;
    behind = bottom_;
    bottom_ = a;
    top_ = b;
}

int main() {
    int N, M, r, c, K;
    cin >> N >> M >> r >> c >> K;
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++)
            cin >> map[i][j];
    list<int> orders(K);
    for (int &o : orders) cin >> o;

    const int way[5][2] = {{0, 0}, {0, 1}, {0, -1}, {-1, 0}, {1, 0}};
    for (int o : orders) {
        int next_r = r + way[o][0];
        int next_c = c + way[o][1];
        if (next_r < 0 or next_r >= N or next_c < 0 or next_c >= M)
            continue;

        if (o == 1) flip(e, w);
        else if (o == 2) flip(w, e);
        else if (o == 3) flip(n, s);
        else flip(s, n);

        update(r, c);
        r = next_r;
        c = next_c;
        cout << top_ << "\n";
    }
}
