#include <iostream>
using namespace std;

int board[20][20];
int num[7];

int main() {
	ios_base::sync_with_stdio(false);
	cin.tie(NULL); cout.tie(NULL);

	int n, m, x, y, k;
	cin >> n >> m >> x >> y >> k;
	for (int i = 0; i < n; i++)
		for (int j = 0; j < m; j++)
			cin >> board[i][j];

	// 마주보는 면의 합은 7
	int up = 1, east = 3, north = 2;
	while (k-- > 0) {
		int cmd, nx = x, ny = y;
		cin >> cmd;
		switch (cmd) {
		case 1: ny++; break;
		case 2: ny--; break;
		case 3: nx--; break;
		case 4: nx++; break;
		}
		if (!(0 <= nx && nx < n && 0 <= ny && ny < m)) continue;
		x = nx, y = ny;
		int old = up;
		switch (cmd) {
		case 1: up = 7 - east; east = old; break;
		case 2: up = east; east = 7 - old; break;
		case 3: up = 7 - north; north = old; break;
		case 4: up = north; north = 7 - old; break;
		}
		if (board[x][y] != 0) {
			num[7 - up] = board[x][y];
			board[x][y] = 0;
		}
		cout << num[up] << "\n";
	}
}
