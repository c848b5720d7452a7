#include <stdio.h>

#define TOP 0
#define BOTTOM 1
#define EAST 2
#define WEST 3
#define SOUTH 4
#define NORTH 5

static int board[20][20];
static int face[6];

static void tip(int to, int from)
{
    int saved = face[TOP];
    face[TOP] = face[from];
    face[from] = face[BOTTOM];
    face[BOTTOM] = face[to];
    face[to] = saved;
}

int main(void)
{
    int rows, cols, r, c, count;
    scanf("%d %d %d %d %d", &rows, &cols, &r, &c, &count);
    for (int i = 0; i < rows; i++)
        for (int j = 0; j < cols; j++)
            scanf("%d", &board[i][j]);

    while (count--) {
        int cmd, nr = r, nc = c, to = 0, from = 0;
        scanf("%d", &cmd);
        switch (cmd) {
        case 1:
            nc = c + 1; to = EAST; from = WEST;
            break;
        case 2:
            nc = c - 1; to = WEST; from = EAST;
        case 3:
            nr = r - 1; to = NORTH; from = SOUTH;
            break;
        case 4:
            nr = r + 1; to = SOUTH; from = NORTH;
            break;
        }
        if (nr < 0 || nr >= rows || nc < 0 || nc >= cols)
            continue;
        r = nr;
        c = nc;
        tip(to, from);
        if (board[r][c] != 0) {
            face[BOTTOM] = board[r][c];
        } else {
            board[r][c] = face[BOTTOM];
        }
        printf("%d\n", face[TOP]);
    }
    return 0;
}
