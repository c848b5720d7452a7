#include <stdio.h>
#define EAST 1
#define WEST 2
#define SOUTH 3
#define NORTH 4
#define ROT(a, b, c, d) { int t_ = a; a = b; b = c; c = d; d = t_; }

int field[20][20];
int u, d, e, w, s, n;

int main(void)
{
    int rows, cols, r, c, count, order;

    scanf("%d%d%d%d%d", &rows, &cols, &r, &c, &count);
    for (int i = 0; i < rows; ++i)
        for (int j = 0; j < cols; ++j)
            scanf("%d", &field[i][j]);

    do {
        scanf("%d", &order);
        switch (order) {
        case EAST:
            if (c >= cols - 1) continue;
            ++c;
            ROT(u, w, d, e);
            break;
        case WEST:
            if (c <= 0) continue;
            --c;
            ROT(u, e, d, w);
            break;
        case SOUTH:
            if (r >= rows - 1) continue;
            ++r;
            ROT(u, n, d, s);
            break;
        case NORTH:
            if (r <= 0) continue;
            --r;
            ROT(u, s, d, n);
            break;
        }
        if (field[r][c] != 0) {
            d = field[r][c];
            field[r][c] = 0;
        }
        else
            field[r][c] = d;
        printf("%d\n", u);
    } while (--count);

    return 0;
}
