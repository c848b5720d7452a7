#include <bits/stdc++.h>
using namespace std;
#define rep(i, n) for (int i = 0; i < (n); i++)

bool b[101][101];
int t[1 << 10];
int dx[] = {1, 0, -1, 0};
int dy[] = {0, -1, 0, 1};

int main() {
    for (int k = 1; k < 1024; k <<= 1)
        rep(i, k) t[2 * k - 1 - i] = t[i] + 1;

    int n; cin >> n;
    rep(_, n) {
        int x, y, d, g; cin >> x >> y >> d >> g;
        b[x][y] = 1;
        rep(i, 1 << g) {
            x += dx[(t[i] + d) & 3];
            y += dy[(t[i] + d) & 3];
            b[x][y] = 1;
        }
    }
    int r = 0;
    rep(i, 101) rep(j, 101) r += b[i][j] && b[i+1][j] && b[i][j+1] && b[i+1][j+1];
    cout << r << '\n';
}
