#include <iostream>
using namespace std;

int sero, garo, posX, posY, cnt;
int Jido[20][20];
int line[4];   // 뒤 위 앞 밑
int wing[2];   // 왼 오

void Move(int dir)
{
    int temp;
    if (dir == 1) {
        temp = wing[1];
        wing[1] = line[1];
        line[1] = wing[0];
        wing[0] = line[3];
        line[3] = temp;
    }
    else if (dir == 2) {
        temp = wing[0];
        wing[0] = line[1];
        line[1] = wing[1];
        wing[1] = line[3];
        line[3] = temp;
    }
    else if (dir == 3) {
        temp = line[0];
        for (int i = 1; i < 4; i++) line[i - 1] = line[i];
        line[3] = temp;
    }
    else {
        temp = line[3];
        for (int i = 1; i < 4; i++) line[i] = line[i - 1];
        line[0] = temp;
    }
}

int main()
{
    cin >> sero >> garo;
    cin >> posX >> posY;
    cin >> cnt;
    for (int i = 0; i < sero; i++)
        for (int j = 0; j < garo; j++)
            cin >> Jido[i][j];

    int addX[] = { 0, 1, -1, 0, 0 };
    int addY[] = { 0, 0, 0, -1, 1 };
    while (cnt--) {
        int dir;
        cin >> dir;
        int X = posX + addX[dir], Y = posY + addY[dir];
        if (0 <= X && X < garo && 0 <= Y && Y < sero) {
            posX = X;
            posY = Y;
            Move(dir);
            if (Jido[Y][X] == 0) Jido[Y][X] = line[3];
            else line[3] = Jido[Y][X], Jido[Y][X] = 0;
            cout << line[1] << endl;
        }
    }
}
