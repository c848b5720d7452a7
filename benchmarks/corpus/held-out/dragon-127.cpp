#include<iostream>
#include<vector>
using namespace std;
int n, ex, ey;
int ddx[4] = { 1,0,-1,0 };
int ddy[4] = { 0,-1,0,1 };
bool m[101][101];

//다음 세대 그리기
void grow(vector<int> line) {
	int s = line.size();
	for (int i = 1; i <= s; i++) {
		int nd = (line[s - i] + 1) % 4;
		ex += ddx[nd];
		ey += ddy[nd];
		if (ex >= 0 && ex < 101 && ey >= 0 && ey < 101)
			m[ey][ex] = true;
		line.push_back(nd);
	}
}
int main() {
	cin >> n;
	for (int i = 0; i < n; i++) {
		int x, y, d, g;
		cin >> x >> y >> d >> g;
		vector<int> line;
		line.push_back(d);
		ex = x + ddx[d];
		ey = y + ddy[d];
		m[y][x] = m[ey][ex] = true;
		for (int j = 0; j < g; j++)
			grow(line);
	}
	int cnt = 0;
	for (int i = 0; i < 100; i++) {
		for (int j = 0; j < 100; j++) {
			if (m[i][j] == true && m[i + 1][j] == true && m[i][j + 1] == true && m[i + 1][j + 1] == true)
				cnt++;
		}
	}
	cout << cnt;
}
