#include <iostream>
#include <algorithm>
using namespace std;

int area[22][22];
int side[4]; // 위 동 아래 서
int fr, bk;

int main() {
	int N, M, x, y, K;
	cin >> N >> M >> x >> y >> K;
	for (int i = 1; i <= N; i++)
		for (int j = 1; j <= M; j++)
			cin >> area[i][j];

	while (K > 0) {
		K--;
		int cmd; cin >> cmd;
		int nx = x, ny = y;
		if (cmd == 1) ny++;
		else if (cmd == 2) ny--;
		else if (cmd == 3) nx--;
		else nx++;
		if (nx < 1 || ny < 1 || nx > N || ny > M) continue;
		x = nx; y = ny;

		if (cmd == 1) rotate(side, side + 3, side + 4);
		else if (cmd == 2) rotate(side, side + 1, side + 4);
		else if (cmd == 3) {
			int t = side[0];
			side[0] = fr; fr = side[2]; side[2] = bk; bk = t;
		}
		else {
			int t = side[0];
			side[0] = bk; bk = side[2]; side[2] = fr; fr = t;
		}

		if (area[x][y] == 0) {
			area[x][y] = side[2];
		}
		else {
			area[x][y] = 0;
			side[2] = area[x][y];
		}
		cout << side[0] << '\n';
	}
}
