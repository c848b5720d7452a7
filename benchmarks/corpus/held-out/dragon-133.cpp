#include <iostream>
#include <vector>

using namespace std;

int N, x, y, d, g, Answer;
int MAP[101][101];
int dx[] = { 0, -1, 0, 1 };
int dy[] = { 1, 0, -1, 0 };
vector<int> Dir_Info;

void Make_Curve()
{
    int Size = Dir_Info.size();
    for (int i = Size - 1; i >= 0; i--)
    {
        int nD = (Dir_Info[i] + 1) % 4;
        x = x + dx[nD];
        y = y + dy[nD];
        if (x >= 0 && y >= 0 && x <= 100 && y <= 100) MAP[x][y] = 1;
        Dir_Info.push_back(nD);
    }
}

void Count_Square()
{
    for (int i = 0; i < 101; i++)
    {
        for (int j = 0; j < 101; j++)
        {
            if (MAP[i][j] == 1 && MAP[i][j + 1] == 1 && MAP[i + 1][j] == 1 && MAP[i + 1][j + 1] == 1)
            {
                Answer++;
            }
        }
    }
}

int main(void)
{
    cin >> N;
    for (int i = 0; i < N; i++)
    {
        cin >> y >> x >> d >> g;
        Dir_Info.push_back(d);
        MAP[x][y] = 1;
        x = x + dx[d];
        y = y + dy[d];
        MAP[x][y] = 1;
        for (int j = 0; j < g; j++) Make_Curve();
    }
    Count_Square();
    cout << Answer << endl;
    return 0;
}
