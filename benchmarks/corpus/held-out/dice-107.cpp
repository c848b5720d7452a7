#include <bits/stdc++.h>
using namespace std;

const int dy[4] = {0, 0, -1, 1};
const int dx[4] = {1, -1, 0, 0};
const int nxt[4][6] = {
    {3, 1, 0, 5, 4, 2},
    {2, 1, 5, 0, 4, 3},
    {4, 0, 2, 3, 5, 1},
    {1, 5, 2, 3, 0, 4}
};
int n, m, y, x, k, a[24][24];

int main(){
    ios_base::sync_with_stdio(false); cin.tie(NULL);
    cin >> n >> m >> x >> y >> k;
    for(int i = 0; i < n; i++) for(int j = 0; j < m; j++) cin >> a[i][j];
    vector<int> v(6);
    while(k--){
        int d; cin >> d; d--;
        int ny = y + dy[d], nx = x + dx[d];
        if(ny < 0 || ny >= n || nx < 0 || nx >= m) continue;
        y = ny; x = nx;
        cout << "y : " << y << " x : " << x << "\n";
        vector<int> w(6);
        for(int i = 0; i < 6; i++) w[i] = v[nxt[d][i]];
        v = w;
        if(a[y][x]) v[5] = a[y][x], a[y][x] = 0;
        else a[y][x] = v[5];
        cout << v[0] << "\n";
    }
}
