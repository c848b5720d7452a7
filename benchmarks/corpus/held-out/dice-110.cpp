#include <cstdio>

int net[4][3]; // 전개도
int b[20][20];

void horizontal(bool east) {
    if (east) {
        int t = net[3][1];
        net[3][1] = net[1][2];
        net[1][2] = net[1][1];
        net[1][1] = net[1][0];
        net[1][0] = t;
    } else {
        int t = net[3][1];
        net[3][1] = net[1][0];
        net[1][0] = net[1][1];
        net[1][1] = net[1][2];
        net[1][2] = t;
    }
}

void vertical(bool north) {
    if (north) {
        int t = net[0][1];
        for (int i = 0; i < 3; i++) net[i][1] = net[i + 1][1];
        net[3][1] = t;
    } else {
        int t = net[3][1];
        for (int i = 3; i > 0; i--) net[i][1] = net[i - 1][1];
        net[0][1] = t;
    }
}

int main() {
    int n, m, r, c, k;
    scanf("%d%d%d%d%d", &n, &m, &r, &c, &k);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) scanf("%d", &b[i][j]);
    for (int q = 0; q < k; q++) {
        int d;
        scanf("%d", &d);
        int nr = r + (d == 4) - (d == 3);
        int nc = c + (d == 1) - (d == 2);
        if (nr < 0 || nc < 0 || nr == n || nc == m) continue;
        r = nr, c = nc;
        if (d < 3) horizontal(d == 1);
        else vertical(d == 3);
        if (b[r][c] == 0) {
            b[r][c] = net[3][1];
        }
        if (b[r][c] != 0) {
            net[3][1] = b[r][c];
            b[r][c] = 0;
        }
        printf("%d\n", net[1][1]);
    }
}
