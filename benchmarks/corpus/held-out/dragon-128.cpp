#include <iostream>
#include <set>
#include <vector>
#include <algorithm>
using namespace std;

set<pair<int, int>> s;

bool has(int a, int b) {
    return s.find(make_pair(a, b)) != s.end();
}

int main() {
    int n;
    cin >> n;
    int ax[] = {1, 0, -1, 0};
    int ay[] = {0, -1, 0, 1};

    for (int i = 0; i < n; i++) {
        int x, y, d, g;
        cin >> x >> y >> d >> g;

        vector<int> cur = {d};
        for (int j = 0; j < g; j++) {
            vector<int> nxt = cur;
            for (auto &e : nxt) e = (e + 1) % 4;
            cur.insert(cur.end(), nxt.begin(), nxt.end());
        }

        s.insert(make_pair(x, y));
        for (auto e : cur) {
            x += ax[e];
            y += ay[e];
            s.insert(make_pair(x, y));
        }
    }

    int answer = 0;
    for (auto p : s) {
        if (has(p.first + 1, p.second) && has(p.first, p.second + 1) && has(p.first + 1, p.second + 1))
            answer++;
    }
    cout << answer << endl;
}
