#include <iostream>
using namespace std;

int board[101][101];
int seq[1000];
int dr[] = {0, -1, 0, 1};
int dc[] = {1, 0, -1, 0};

int main(void)
{
	int n;
	cin >> n;
	for (int t = 0; t < n; t++)
	{
		int c, r, d, g;
		cin >> c >> r >> d >> g;
		int len = 1;
		seq[0] = d;
		for (int i = 1; i <= g; i++)
		{
			for (int j = 0; j < len; j++)
				seq[len + j] = (seq[len - 1 - j] + 1) % 4;
			len *= 2;
		}
		board[r][c] = 1;
		for (int i = 0; i < len; i++)
		{
			r += dr[seq[i]];
			c += dc[seq[i]];
			board[r][c] = 1;
		}
	}

	int result = 0;
	for (int i = 0; i < 100; i++)
		for (int j = 0; j < 100; j++)
			if (board[i][j] + board[i + 1][j] + board[i][j + 1] + board[i + 1][j + 1] == 4)
				result++;
	cout << result;
	return 0;
}
