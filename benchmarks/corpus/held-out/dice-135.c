#include <stdio.h>

typedef struct {
    int top, bottom, n, s, e, w;
} Dice;

Dice roll(Dice a, int dir) {
    Dice b = a;
    if (dir == 1) { b.e = a.top; b.bottom = a.e; b.w = a.bottom; b.top = a.w; }
    if (dir == 2) { b.w = a.top; b.bottom = a.w; b.e = a.bottom; b.top = a.e; }
    if (dir == 3) { b.n = a.top; b.bottom = a.n; b.s = a.bottom; b.top = a.s; }
    if (dir == 4) { b.s = a.top; b.bottom = a.s; b.n = a.bottom; b.top = a.n; }
    return b;
}

int main(void) {
    int H, W, px, py, K, dir;
    int board[20][20];
    int vx[4] = {1, -1, 0, 0}, vy[4] = {0, 0, -1, 1};
    Dice d = {0};

    scanf("%d %d", &H, &W);
    scanf("%d %d", &px, &py);
    scanf("%d", &K);
    for (int i = 0; i < H; i++)
        for (int j = 0; j < W; j++)
            scanf("%d", &board[i][j]);

    for (; K > 0; K--) {
        scanf("%d", &dir);
        int qx = px + vx[dir - 1];
        int qy = py + vy[dir - 1];
        if (qx < 0 || qx >= W || qy < 0 || qy >= H) continue;
        px = qx; py = qy;
        d = roll(d, dir);
        if (board[py][px]) {
            d.bottom = board[py][px];
            board[py][px] = 0;
        } else {
            board[py][px] = d.bottom;
        }
        printf("%d\n", d.top);
    }
    return 0;
}
