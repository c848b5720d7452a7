#include <iostream>
#include <tuple>
#include <utility>
using namespace std;

int g[20][20];
int U, D, E, W, S, Nn;

int main() {
    int n, m, r, c, q;
    cin >> n >> m >> r >> c >> q;
    for (int i = 0; i < n * m; ++i) cin >> g[i / m][i % m];

    for (int t; q-- && cin >> t;) {
        int a = r + (t == 4) - (t == 3);
        int b = c + (t == 1) - (t == 2);
        if (a < 0 or b < 0 or a == n or b == m) continue;
        r = a; c = b;
        if (t == 1) tie(U, E, D, W) = make_tuple(W, U, E, D);
        if (t == 2) tie(U, W, D, E) = make_tuple(E, U, W, D);
        if (t == 3) tie(U, Nn, D, S) = make_tuple(S, U, Nn, D);
        if (t == 4) tie(U, S, D, Nn) = make_tuple(Nn, U, S, D);
        swap(D, g[r][c]);
        cout << U << "\n";
    }
}
