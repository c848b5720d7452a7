#include <stdio.h>

int map[101][101];
int dir[1024];

int main(void)
{
    int n, x, y, d, g, i, j, len, count = 0;

    scanf("%d", &n);
    while (n--) {
        scanf("%d %d %d %d", &x, &y, &d, &g);
        dir[0] = d;
        len = 1;
        for (i = 0; i < g; i++) {
            for (j = 0; j < len; j++)
                dir[len + j] = (dir[len - j - 1] + 1) % 4;
            len *= 2;
        }
        map[x][y] = 1;
        for (i = 0; i < len; i++) {
            if (dir[i] == 0) x++;
            else if (dir[i] == 1) y--;
            else if (dir[i] == 2) x--;
            else y++;
            map[x][y] = 1;
        }
    }
    for (i = 0; i < 101; i++)
        for (j = 0; j < 101; j++)
            if (map[i][j] && map[i + 1][j] && map[i][j + 1] && map[i + 1][j + 1])
                count++;
    printf("%d\n", count);
    return 0;
}
