#include <iostream>
#include <vector>
#include <utility>
using namespace std;

int n;
bool dots[101][101];
int fx[4] = {1, 0, -1, 0};
int fy[4] = {0, -1, 0, 1};

void nextGeneration(vector<pair<int, int>>& v) {
    int size = v.size();
    for (int i = size - 2; i >= 0; i--) {
        pair<int, int> pivot = v.back();
        int diffX = v[i].first - pivot.first;
        int diffY = v[i].second - pivot.second;
        v.push_back(make_pair(pivot.first - diffY, pivot.second + diffX));
    }
}

int main() {
    cin >> n;
    for (int i = 0; i < n; i++) {
        int x, y, d, g;
        cin >> x >> y >> d >> g;
        vector<pair<int, int>> v;
        v.push_back(make_pair(x, y));
        v.push_back(make_pair(x + fx[d], y + fy[d]));
        for (int j = 0; j < g; j++) nextGeneration(v);
        for (auto p : v) {
            if (p.first < 0 || p.first >= 100) continue;
            if (p.second < 0 || p.second >= 100) continue;
            dots[p.second][p.first] = true;
        }
    }
    int ans = 0;
    for (int i = 0; i < 100; i++)
        for (int j = 0; j < 100; j++)
            if (dots[i][j] && dots[i][j + 1] && dots[i + 1][j] && dots[i + 1][j + 1]) ans++;
    cout << ans << '\n';
    return 0;
}
