#include <stdio.h>

typedef struct {
    int x;
    int y;
} POINT;

POINT list[1024];
char paper[101][101];

int main() {
    int n;
    scanf("%d", &n);
    for (int t = 0; t < n; t++) {
        int d, g, last = 1;
        scanf("%d %d %d %d", &list[0].x, &list[0].y, &d, &g);
        list[1] = list[0];
        if (d == 0) list[1].x++;
        if (d == 1) list[1].y--;
        if (d == 2) list[1].x--;
        if (d == 3) list[1].y++;

        for (int k = 0; k < g; k++) {
            for (int i = 1; i <= last; i++) {
                list[last + i].x = list[last].x - (list[last - i].y - list[last].y);
                list[last + i].y = list[last].y + (list[last - i].x - list[last].x);
            }
            last *= 2;
        }
        for (int i = 0; i <= last; i++) paper[list[i].x][list[i].y] = 1;
    }

    int ans = 0;
    for (int i = 0; i < 100; i++)
        for (int j = 0; j < 100; j++)
            ans += paper[i][j] * paper[i + 1][j] * paper[i][j + 1] * paper[i + 1][j + 1];
    printf("%d", ans);
    return 0;
}
