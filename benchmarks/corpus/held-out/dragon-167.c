#include <stdio.h>
#include <stdbool.h>

typedef struct {
    int x;
    int y;
} POINT;

POINT p[1025];
bool check[101][101];

int count_box(void)
{
    int c = 0;
    for (int i = 0; i < 99; i++)
        for (int j = 0; j < 99; j++)
            if (check[i][j] && check[i][j+1] && check[i+1][j] && check[i+1][j+1]) c++;
    return c;
}

int main(void)
{
    POINT way[4] = {{1, 0}, {0, -1}, {-1, 0}, {0, 1}};
    int n;
    scanf("%d", &n);
    for (int t = 0; t < n; t++) {
        int d, g, last = 1;
        scanf("%d %d %d %d", &p[0].x, &p[0].y, &d, &g);
        p[1].x = p[0].x + way[d].x;
        p[1].y = p[0].y + way[d].y;
        while (g-- > 0) {
            for (int i = 1; i <= last; i++) {
                p[last + i].x = p[last].x + (p[last - i].y - p[last].y);
                p[last + i].y = p[last].y + (p[last - i].x - p[last].x);
            }
            last *= 2;
        }
        for (int i = 0; i <= last; i++)
            if (p[i].x >= 0 && p[i].x <= 100 && p[i].y >= 0 && p[i].y <= 100)
                check[p[i].y][p[i].x] = true;
    }
    printf("%d\n", count_box());
    return 0;
}
