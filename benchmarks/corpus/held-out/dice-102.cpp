#include <iostream>
using namespace std;

int N, M, X, Y, K;
int MAP[21][21];
int Dice[7];
int dx[] = { 0, 0, 0, -1, 1 };
int dy[] = { 0, 1, -1, 0, 0 };

void Roll(int d)
{
	int t = Dice[1];
	switch (d)
	{
	case 1:
		Dice[1] = Dice[4]; Dice[4] = Dice[6]; Dice[6] = Dice[3]; Dice[3] = t;
		break;
	case 2:
		Dice[1] = Dice[3]; Dice[3] = Dice[6]; Dice[6] = Dice[4]; Dice[4] = t;
		break;
	case 3:
		Dice[1] = Dice[5]; Dice[5] = Dice[6]; Dice[6] = Dice[2]; Dice[2] = t;
	case 4:
		Dice[1] = Dice[2]; Dice[2] = Dice[6]; Dice[6] = Dice[5]; Dice[5] = t;
		break;
	}
}

int main(void)
{
	cin >> N >> M >> X >> Y >> K;
	for (int i = 0; i < N; i++)
		for (int j = 0; j < M; j++)
			cin >> MAP[i][j];

	for (int i = 0; i < K; i++)
	{
		int d;
		cin >> d;
		int nx = X + dx[d];
		int ny = Y + dy[d];
		if (nx < 0 || ny < 0 || nx >= N || ny >= M) continue;
		Roll(d);
		if (MAP[nx][ny] == 0) MAP[nx][ny] = Dice[6];
		else
		{
			Dice[6] = MAP[nx][ny];
			MAP[nx][ny] = 0;
		}
		cout << Dice[1] << endl;
		X = nx;
		Y = ny;
	}
	return 0;
}
