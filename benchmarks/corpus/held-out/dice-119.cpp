#include <iostream>
#include <vector>
using namespace std;

struct Dice {
    int u = 0, d = 0, l = 0, r = 0, f = 0, b = 0;
    void roll(int dir) {
        Dice p = *this;
        if (dir == 1) { u = p.l; r = p.u; d = p.r; l = p.d; }
        else if (dir == 2) { u = p.r; l = p.u; d = p.l; r = p.d; }
        else if (dir == 3) { u = p.f; b = p.u; d = p.b; f = p.d; }
        else { u = p.b; f = p.u; d = p.f; b = p.d; }
    }
};

int main() {
    int n, m, k;
    pair<int, int> pos;
    cin >> n >> m >> pos.first >> pos.second >> k;
    vector<vector<int>> g(n, vector<int>(m));
    for (auto& row : g)
        for (auto& v : row) cin >> v;

    vector<pair<int, int>> off = {{0, 1}, {0, -1}, {-1, 0}, {1, 0}};
    Dice dice;
    int dir;
    while (k-- && cin >> dir) {
        int a = pos.first + off[dir - 1].first;
        int b = pos.second + off[dir - 1].second;
        dice.roll(dir);
        if (a < 0 || a >= n || b < 0 || b >= m) continue;
        pos = {a, b};
        int& cell = g[a][b];
        if (cell == 0) {
            cell = dice.d;
        } else {
            dice.d = cell;
            cell = 0;
        }
        cout << dice.u << "\n";
    }
}
