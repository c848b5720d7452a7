#include <bits/stdc++.h>
using namespace std;

bitset<101> row[101];
int px, py;
int ox[] = {1, 0, -1, 0}, oy[] = {0, -1, 0, 1};

void put() {
    if (px < 0 || py < 0 || px > 100 || py > 100) return;
    row[py].set(px);
}

// rev: 거꾸로 따라가는 중인지
void rec(int g, int d, bool rev) {
    if (g < 0) {
        px += ox[d % 4];
        py += oy[d % 4];
        put();
        return;
    }
    if (!rev) {
        rec(g - 1, d, false);
        rec(g - 1, d + 1, true);
    } else {
        rec(g - 1, d + 1, false);
        rec(g - 1, d, true);
    }
}

int main() {
    int n;
    scanf("%d", &n);
    for (int i = 0, d, g; i < n; i++) {
        scanf("%d%d%d%d", &px, &py, &d, &g);
        put();
        rec(g, d, false);
    }
    size_t ans = 0;
    for (int i = 0; i < 100; i++) {
        auto b = row[i] & row[i + 1];
        ans += (b & (b >> 1)).count();
    }
    printf("%d\n", (int)ans);
}
