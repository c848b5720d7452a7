#include <iostream>
using namespace std;

int N, M, x, y, K;
int map_[20][20];
int dice[4][4];
int dx[5] = { 0,0,0,-1,1 };
int dy[5] = { 0,1,-1,0,0 };

int main() {
	cin >> N >> M >> x >> y >> K;
	for (int i = 0; i < N; i++) {
		for (int j = 0; j < M; j++) {
			cin >> map_[i][j];
		}
	}
	// 바닥에 닿은 면의 위치
	int br = 0, bc = 0;
	while (K--) {
		int d;
		cin >> d;
		if (x + dx[d] < 0 || x + dx[d] >= N || y + dy[d] < 0 || y + dy[d] >= M) continue;
		x += dx[d];
		y += dy[d];
		br = (br + dx[d] + 4) % 4;
		bc = (bc + dy[d] + 4) % 4;
		if (map_[x][y] == 0) map_[x][y] = dice[br][bc];
		else {
			dice[br][bc] = map_[x][y];
			map_[x][y] = 0;
		}
		if (d <= 2) cout << dice[br][(bc + 2) % 4] << "\n";
		else cout << dice[(br + 2) % 4][bc] << "\n";
	}
}
