#include <bits/stdc++.h>
using namespace std;
#define FOR(i, n) for (int i = 0; i < (n); i++)
typedef pair<int, int> pii;

const pii mv[4] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};
const int cyc[4][4] = {{0, 3, 5, 2}, {0, 2, 5, 3}, {0, 4, 5, 1}, {0, 1, 5, 4}};
int N, M, K, R, C, A[20][20], D[6];

int main() {
    cin.tie(0)->sync_with_stdio(0);
    cin >> N >> M >> R >> C >> K;
    FOR(i, N) FOR(j, M) cin >> A[i][j];
    FOR(_, K) {
        int t;
        cin >> t;
        --t;
        int r = R + mv[t].first, c = C + mv[t].second;
        if (r < 0 || c < 0 || r >= N || c >= M) continue;
        FOR(i, 3) swap(D[cyc[t][i]], D[cyc[t][i + 1]]);
        if (!A[r][c]) A[r][c] = D[5];
        else D[5] = A[r][c], A[r][c] = 0;
        R = r, C = c;
        cout << D[0] << "\n";
    }
    return 0;
}
