#include <iostream>
#include <cstring>
using namespace std;

int X[1100], Y[1100];
bool flag[101][101];

int main()
{
	int N;
	cin >> N;

	for (int tc = 0; tc < N; tc++)
	{
		memset(X, 0, sizeof(X));
		memset(Y, 0, sizeof(Y));
		int d, g;
		cin >> X[0] >> Y[0] >> d >> g;
		X[1] = X[0] + (d == 0) - (d == 2);
		Y[1] = Y[0] + (d == 3) - (d == 1);
		int cnt = 2;

		for (int k = 0; k < g; k++)
		{
			int e = cnt - 1;
			for (int i = e - 1; i >= 0; i--)
			{
				X[cnt] = X[e] + (Y[e] - Y[i]);
				Y[cnt] = Y[e] - (X[e] - X[i]);
				cnt++;
			}
		}

		for (int i = 0; i <= cnt; i++)
			flag[Y[i]][X[i]] = true;
	}

	int sol = 0;
	for (int i = 0; i < 100; i++)
		for (int j = 0; j < 100; j++)
			if (flag[i][j] && flag[i][j + 1] && flag[i + 1][j] && flag[i + 1][j + 1])
				sol++;

	cout << sol << '\n';
	return 0;
}
