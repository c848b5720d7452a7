#include <iostream>
#include <unordered_set>
#include <list>
using namespace std;

unordered_set<int> seen;

inline int key(int x, int y) { return x * 100 + y; }

int main() {
    ios_base::sync_with_stdio(0); cin.tie(0);
    const int vx[4]{1, 0, -1, 0}, vy[4]{0, -1, 0, 1};
    int n; cin >> n;
    while (n--) {
        int x, y, d, g; cin >> x >> y >> d >> g;
        list<int> L{d};
        while (g--) {
            list<int> R;
            for (int e : L) R.push_front((e + 1) % 4);
            L.splice(L.end(), R);
        }
        seen.insert(key(x, y));
        for (int e : L) {
            x += vx[e]; y += vy[e];
            seen.insert(key(x, y));
        }
    }
    int r = 0;
    for (int x = 0; x < 100; x++)
        for (int y = 0; y < 100; y++)
            if (seen.count(key(x, y)) && seen.count(key(x + 1, y)) &&
                seen.count(key(x, y + 1)) && seen.count(key(x + 1, y + 1))) r++;
    cout << r;
}
