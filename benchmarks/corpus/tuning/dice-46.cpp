#include <iostream>
using namespace std;

int dice[6] = { 0, };
int Map[21][21];
int n, m, k;
int dir[5][2] = { {0,0},{0,1},{0,-1},{-1,0},{1,0} };

void Rotate(int d)
{
	int a = dice[1], b = dice[2], c = dice[3];
	int e = dice[4], f = dice[5], g = dice[6];
	if (d == 1) { dice[1] = e; dice[3] = a; dice[6] = c; dice[4] = g; }
	if (d == 2) { dice[1] = c; dice[4] = a; dice[6] = e; dice[3] = g; }
	if (d == 3) { dice[1] = f; dice[2] = a; dice[6] = b; dice[5] = g; }
	if (d == 4) { dice[1] = b; dice[5] = a; dice[6] = f; dice[2] = g; }
}

int main()
{
	int r, c;
	cin >> n >> m;
	cin >> c >> r;
	cin >> k;
	for (int i = 0; i < n; i++)
		for (int j = 0; j < m; j++)
			cin >> Map[i][j];

	for (int t = 0; t < k; t++)
	{
		int d;
		cin >> d;
		int nr = r + dir[d][0];
		int nc = c + dir[d][1];
		if (nr < 0 || nc < 0 || nr > n - 1 || nc > m - 1)
			continue;
		Rotate(d);
		if (Map[nr][nc] == 0)
			Map[nr][nc] = dice[6];
		else
		{
			dice[6] = Map[nr][nc];
			Map[nr][nc] = 0;
		}
		r = nr;
		c = nc;
		cout << dice[1] << endl;
	}
	return 0;
}
