#include <stdio.h>

char g[128][128];

/* k번째 선분이 몇 번 꺾였는지 */
int turns(int k)
{
    int h = 1;
    if (k == 0)
        return 0;
    while (h * 2 <= k)
        h *= 2;
    return turns(2 * h - 1 - k) + 1;
}

int main(void)
{
    int n, i, j, total = 0;
    scanf("%d", &n);
    for (i = 0; i < n; i++) {
        int x, y, d, gen;
        scanf("%d %d %d %d", &x, &y, &d, &gen);
        x++;
        y++;
        g[y][x] = 1;
        for (j = 0; j <= (1 << gen); j++) {
            switch ((d + turns(j)) % 4) {
            case 0: x++; break;
            case 1: y--; break;
            case 2: x--; break;
            case 3: y++; break;
            }
            g[y][x] = 1;
        }
    }
    for (i = 1; i <= 100; i++)
        for (j = 1; j <= 100; j++)
            total += g[i][j] && g[i][j + 1] && g[i + 1][j] && g[i + 1][j + 1];
    printf("%d\n", total);
    return 0;
}
