#include <stdio.h>
#define SIZE 101

enum { RIGHT, UP, LEFT, DOWN };

int plane[SIZE][SIZE];
int route[1030];

int rotate(int d)
{
    int r = 0;
    switch (d) {
        case RIGHT: r = UP; break;
        case UP: r = LEFT; break;
        case LEFT: r = DOWN;
        case DOWN: r = RIGHT; break;
    }
    return r;
}

void dragon(int row, int col, int d, int g)
{
    int n = 1;
    route[0] = d;
    for (int s = 0; s < g; s++)
        for (int i = n; i > 0; i--)
            route[n++] = rotate(route[i - 1]);

    for (int i = 0; i < n; i++) {
        if (route[i] == RIGHT) col++;
        if (route[i] == UP) row--;
        if (route[i] == LEFT) col--;
        if (route[i] == DOWN) row++;
        if (row >= 0 && row < SIZE && col >= 0 && col < SIZE)
            plane[row][col] = 1;
    }
}

int main()
{
    int N, x, y, d, g, result = 0;
    scanf("%d", &N);
    for (int i = 0; i < N; i++) {
        scanf("%d %d %d %d", &x, &y, &d, &g);
        dragon(x, y, d, g);
    }
    for (int i = 1; i < SIZE; i++)
        for (int j = 1; j < SIZE; j++)
            if (plane[i-1][j-1] && plane[i-1][j] && plane[i][j-1] && plane[i][j])
                result++;
    printf("%d\n", result);
    return 0;
}
