#include <iostream>
using namespace std;

int N, M, K;
int posX, posY;
int maps[20][20];
int dice[6] = {0, 0, 0, 0, 0, 0};
int moveX[4] = {1, -1, 0, 0};
int moveY[4] = {0, 0, -1, 1};

void rollDice(int way)
{
    int from[4] = {3, 2, 4, 1};
    int temp = dice[0];
    dice[0] = dice[from[way]];
    dice[from[way]] = dice[5];
    dice[5] = dice[5 - from[way]];
    dice[5 - from[way]] = temp;
}

int main()
{
    cin >> N >> M >> posX >> posY >> K;
    for (int y = 0; y < N; y++)
        for (int x = 0; x < M; x++)
            cin >> maps[y][x];

    for (int i = 0; i < K; i++)
    {
        int way;
        cin >> way;
        way -= 1;
        rollDice(way);
        int nextX = posX + moveX[way];
        int nextY = posY + moveY[way];
        if (nextX < 0 || nextX >= M || nextY < 0 || nextY >= N)
            continue;
        posX = nextX;
        posY = nextY;
        if (maps[posY][posX] == 0)
        {
            maps[posY][posX] = dice[5];
        }
        else
        {
            dice[5] = maps[posY][posX];
            maps[posY][posX] = 0;
        }
        cout << dice[5] << endl;
    }
    return 0;
}
