#include <iostream>
#include <vector>
#define endl '\n'
using namespace std;

int n;
bool visited[101][101];
int dy[4] = {0, -1, 0, 1};
int dx[4] = {1, 0, -1, 0};
int sy[4] = {0, 0, 1, 1};
int sx[4] = {0, 1, 1, 1};

bool oob(int y, int x) {
    return y < 0 || x < 0 || y >= 100 || x >= 100;
}

void makeCurve(vector<int>& v, int depth) {
    if (depth == 0) return;
    for (int i = (int)v.size() - 1; i > 0; i--) {
        v.push_back((v[i] + 1) % 4);
    }
    makeCurve(v, depth - 1);
}

bool check(int y, int x) {
    for (int k = 0; k < 4; k++) {
        if (!visited[y + sy[k]][x + sx[k]]) return false;
    }
    return true;
}

int main() {
    cin >> n;
    while (n--) {
        int x, y, d, g;
        cin >> x >> y >> d >> g;
        vector<int> v = {d};
        makeCurve(v, g);
        visited[y][x] = true;
        for (int dir : v) {
            y += dy[dir];
            x += dx[dir];
            if (oob(y, x)) continue;
            visited[y][x] = true;
        }
    }
    int ans = 0;
    for (int i = 0; i < 100; i++)
        for (int j = 0; j < 100; j++)
            if (check(i, j)) ans++;
    cout << ans << endl;
}
