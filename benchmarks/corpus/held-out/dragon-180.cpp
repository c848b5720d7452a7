#include <iostream>
#include <vector>
using namespace std;

int N;
int area[101][101];
int dx[4] = { 1,0,-1,0 };
int dy[4] = { 0,-1,0,1 };

// 세대별 방향
int gen0[1] = { 0 };
int gen1[2] = { 0,1 };
int gen2[4] = { 0,1,2,1 };
int gen3[8] = { 0,1,2,1,2,3,2,1 };

void draw(int x, int y, int d, int* list, int len) {
	area[y][x] = 1;
	for (int i = 0; i < len; i++) {
		x += dx[(list[i] + d) % 4];
		y += dy[(list[i] + d) % 4];
		area[y][x] = 1;
	}
}

int main() {
	cin >> N;
	for (int i = 0; i < N; i++) {
		int x, y, d, g;
		cin >> x >> y >> d >> g;
		if (g == 0) draw(x, y, d, gen0, 1);
		else if (g == 1) draw(x, y, d, gen1, 2);
		else if (g == 2) draw(x, y, d, gen2, 4);
		else {
			draw(x, y, d, gen3, 8);
		}
	}
	int ans = 0;
	for (int i = 0; i < 100; i++)
		for (int j = 0; j < 100; j++)
			if (area[i][j] && area[i + 1][j] && area[i][j + 1] && area[i + 1][j + 1]) ans++;
	cout << ans;
	return 0;
}
