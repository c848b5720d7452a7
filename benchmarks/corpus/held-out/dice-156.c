#include <stdio.h>

#define SIZE 20

int Map[SIZE][SIZE];
int Cmd[1000];
int Cube[6]; /* top, north, east, west, south, bottom */

void Turn(int front, int rear)
{
    int save = Cube[5];
    Cube[5] = Cube[front];
    Cube[front] = Cube[0];
    Cube[0] = Cube[rear];
    Cube[rear] = save;
}

int main(void)
{
    int N, M, row, col, K;
    int i, j;
    int ahead[5] = { 0, 2, 3, 1, 4 };

    scanf("%d %d %d %d %d", &N, &M, &row, &col, &K);
    for (i = 0; i < N; i++)
        for (j = 0; j < M; j++)
            scanf("%d", &Map[i][j]);
    for (i = 0; i < K; i++)
        scanf("%d", &Cmd[i]);

    for (i = 0; i < K - 1; i++)
    {
        int r = row, c = col;
        switch (Cmd[i])
        {
        case 1:
            c++;
            break;
        case 2:
            c--;
        case 3:
            r--;
            break;
        case 4:
            r++;
        }
        if (r < 0 || c < 0 || r >= N || c >= M)
            continue;
        row = r;
        col = c;
        Turn(ahead[Cmd[i]], 5 - ahead[Cmd[i]]);
        if (Map[r][c] == 0)
        {
            Map[r][c] = Cube[5];
        }
        else
        {
            Cube[5] = Map[r][c];
        }
        printf("%d\n", Cube[0]);
    }
    return 0;
}
