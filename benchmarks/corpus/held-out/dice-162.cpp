#include <iostream>
#include <string>
using namespace std;

int main(int argc, char** argv)
{
	int N, M, R, C, K;
	char paper[20][20];
	string dice = "000000"; // 위 아래 동 서 북 남

	cin >> N >> M >> R >> C >> K;
	for (int i = 0; i < N; ++i)
		for (int j = 0; j < M; ++j)
			cin >> paper[i][j];

	while (K--)
	{
		char ch;
		cin >> ch;
		string s = dice;
		if (ch == '1')
		{
			if (C + 1 == M) continue;
			C += 1;
			dice = { s[3], s[2], s[0], s[1], s[4], s[5] };
		}
		else if (ch == '2')
		{
			if (C == 0) continue;
			C -= 1;
			dice = { s[2], s[3], s[1], s[0], s[4], s[5] };
		}
		else if (ch == '3')
		{
			if (R == 0) continue;
			R -= 1;
			dice = { s[5], s[4], s[2], s[3], s[0], s[1] };
		}
		else
		{
			if (R + 1 == N) continue;
			R += 1;
			dice = { s[4], s[5], s[2], s[3], s[1], s[0] };
		}

		if (paper[R][C] == '0')
			swap(paper[R][C], dice[1]);
		else
		{
			dice[1] = paper[R][C];
			paper[R][C] = '0';
		}
		cout << dice[0] << "\n";
	}
	return 0;
}
