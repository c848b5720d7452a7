#include <stdio.h>

int table[11][1024];
int pt[101][101];
const int mv[4][2] = { {1, 0}, {0, -1}, {-1, 0}, {0, 1} };

void pre(void) {
    int g, i;
    for (g = 1; g < 10; g++) {
        int half = 1 << (g - 1);
        for (i = 0; i < half; i++) {
            table[g][i] = table[g - 1][i];
            table[g][half * 2 - 1 - i] = (table[g - 1][i] + 1) % 4;
        }
    }
}

int square(int x, int y) {
    return pt[x][y] && pt[x + 1][y] && pt[x][y + 1] && pt[x + 1][y + 1];
}

int main(void) {
    int n, i, j, answer = 0;
    pre();
    scanf("%d", &n);
    for (i = 0; i < n; i++) {
        int x, y, d, g;
        scanf("%d %d %d %d", &x, &y, &d, &g);
        pt[x][y] = 1;
        for (j = 0; j < 1 << g; j++) {
            int k = (table[g][j] + d) % 4;
            x += mv[k][0];
            y += mv[k][1];
            if (x < 0 || x > 100 || y < 0 || y > 100) break;
            pt[x][y] = 1;
        }
    }
    for (i = 0; i < 100; i++)
        for (j = 0; j < 100; j++)
            answer += square(i, j);
    printf("%d\n", answer);
    return 0;
}
