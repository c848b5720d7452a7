// BOJ 15685 드래곤 커브
#include <iostream>
#include <vector>
using namespace std;

vector<int> dragon[4][11];
bool pt[101][101];
int dir[4][2] = { {0,1},{-1,0},{0,-1},{1,0} };

void init() {
	for (int d = 0; d < 4; d++) {
		dragon[d][0].push_back(d);
		for (int g = 1; g <= 10; g++) {
			dragon[d][g] = dragon[d][g - 1];
			for (int i = dragon[d][g - 1].size() - 1; i >= 0; i--)
				dragon[d][g].push_back((dragon[d][g - 1][i] + 1) % 4);
		}
	}
}

bool isSquare(int r, int c) {
	if (r > 100 || c > 100) return false;
	return pt[r][c] && pt[r][c + 1] && pt[r + 1][c] && pt[r + 1][c + 1];
}

int main() {
	init();
	int N; cin >> N;
	while (N--) {
		int r, c, d, g;
		cin >> c >> r >> d >> g;
		pt[r][c] = 1;
		for (int k : dragon[d][g]) {
			r += dir[k][0];
			c += dir[k][1];
			pt[r][c] = 1;
		}
	}
	int answer = 0;
	for (int r = 0; r < 101; r++)
		for (int c = 0; c < 101; c++)
			if (isSquare(r, c)) answer++;
	cout << answer << "\n";
}
