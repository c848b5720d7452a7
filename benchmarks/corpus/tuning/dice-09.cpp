#include <iostream>
#include <vector>
#define MAX 21
using namespace std;

int N, M, Sx, Sy, K;
int MAP[MAX][MAX];
int Dice[4][3];
vector<int> Cmd;
int dx[] = { 0, 0, 0, -1, 1 };
int dy[] = { 0, 1, -1, 0, 0 };

void Input()
{
    cin >> N >> M >> Sx >> Sy >> K;
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++) cin >> MAP[i][j];
    Cmd.resize(K);
    for (int i = 0; i < K; i++) cin >> Cmd[i];
}

void Turn(int d)
{
    int b = Dice[3][1];
    if (d == 1)
    {
        Dice[3][1] = Dice[1][2];
        for (int i = 2; i > 0; i--) Dice[1][i] = Dice[1][i - 1];
        Dice[1][0] = b;
    }
    else if (d == 2)
    {
        Dice[3][1] = Dice[1][0];
        for (int i = 0; i < 2; i++) Dice[1][i] = Dice[1][i + 1];
        Dice[1][2] = b;
    }
    else if (d == 3)
    {
        int f = Dice[0][1];
        for (int i = 0; i < 3; i++) Dice[i][1] = Dice[i + 1][1];
        Dice[3][1] = f;
    }
    else
    {
        for (int i = 3; i > 0; i--) Dice[i][1] = Dice[i - 1][1];
        Dice[0][1] = b;
    }
}

int main()
{
    Input();
    for (int d : Cmd)
    {
        int nx = Sx + dx[d];
        int ny = Sy + dy[d];
        if (nx >= 0 && ny >= 0 && nx <= N && ny <= M)
        {
            Turn(d);
            if (MAP[nx][ny] == 0) MAP[nx][ny] = Dice[3][1];
            else
            {
                Dice[3][1] = MAP[nx][ny];
                MAP[nx][ny] = 0;
            }
            cout << Dice[1][1] << "\n";
            Sx = nx;
            Sy = ny;
        }
    }
    return 0;
}
