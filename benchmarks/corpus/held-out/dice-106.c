#include <stdio.h>

int map[25][25];

int main() {
    int n, m, x, y, k, i, j, op, t;
    int top = 0, bot = 0, e = 0, w = 0, s = 0, no = 0;
    scanf("%d %d %d %d %d", &n, &m, &x, &y, &k);
    for (i = 0; i < n; i++)
        for (j = 0; j < m; j++)
            scanf("%d", &map[i][j]);
    while (k--) {
        scanf("%d", &op);
        if (op == 1) {
            if (y + 1 > m) continue;
            y++;
            t = top; top = w; w = bot; bot = e; e = t;
        }
        else if (op == 2) {
            if (y - 1 < 0) continue;
            y--;
            t = top; top = e; e = bot; bot = w; w = t;
        }
        else if (op == 3) {
            if (x - 1 < 0) continue;
            x--;
            t = top; top = s; s = bot; bot = no; no = t;
        }
        else {
            if (x + 1 > n) continue;
            x++;
            t = top; top = no; no = bot; bot = s; s = t;
        }
        if (map[x][y] == 0) map[x][y] = bot;
        else {
            bot = map[x][y];
            map[x][y] = 0;
        }
        printf("%d\n", top);
    }
    return 0;
}
