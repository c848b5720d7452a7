#include <bits/stdc++.h>
using namespace std;
typedef pair<int, int> pii;

int dx[] = {1, 0, -1, 0}, dy[] = {0, -1, 0, 1};

int main() {
  cin.tie(0)->sync_with_stdio(0);
  int n;
  cin >> n;
  set<pii> s;
  while (n--) {
    int x, y, d, g;
    cin >> x >> y >> d >> g;
    vector<int> cur{d};
    for (int i = 0; i < g; i++) {
      auto nxt = cur;
      for (auto e : nxt) cur.push_back((e + 1) % 4);
    }
    s.insert({x, y});
    for (auto e : cur) {
      x += dx[e], y += dy[e];
      s.insert({x, y});
    }
  }
  int ans = 0;
  for (auto p : s) {
    int x = p.first, y = p.second;
    if (s.count({x + 1, y}) && s.count({x, y + 1}) && s.count({x + 1, y + 1})) ans++;
  }
  cout << ans;
}
