#include <stdio.h>

struct cube { int top, bot, e, w, s, n; } c;
int b[20][20];

void roll(int d) {
    int t = c.top;
    switch (d) {
    case 1:
        c.top = c.w;
        c.w = c.bot;
        c.bot = c.e;
        c.e = t;
        break;
    case 2:
        c.top = c.e;
        c.e = c.bot;
        c.bot = c.w;
        c.w = c.top;
        break;
    case 3:
        c.top = c.s;
        c.s = c.bot;
        c.bot = c.n;
        c.n = t;
        break;
    default:
        c.top = c.n;
        c.n = c.bot;
        c.bot = c.s;
        c.s = t;
    }
}

int main() {
    int n, m, x, y, k, d;
    int ax[5] = {0, 0, 0, -1, 1}, ay[5] = {0, 1, -1, 0, 0};
    scanf("%d%d%d%d%d", &n, &m, &x, &y, &k);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) scanf("%d", &b[i][j]);
    for (; k > 0; k--) {
        scanf("%d", &d);
        x += ax[d]; y += ay[d];
        if (x < 0 || y < 0 || x >= n || y >= m) {
            x -= ax[d]; y -= ay[d];
            continue;
        }
        roll(d);
        if (!b[x][y]) b[x][y] = c.bot;
        else { c.bot = b[x][y]; b[x][y] = 0; }
        printf("%d\n", c.top);
    }
    return 0;
}
