#include <stdio.h>
#include <vector>
using namespace std;

int N, ans;
int MAP[101][101];
int dy[4] = { 0,-1,0,1 };
int dx[4] = { 1,0,-1,0 };

void simulate(int y, int x, int d, int g) {
	vector<int> st;
	st.push_back(d);
	MAP[y][x] = 1;
	y += dy[d]; x += dx[d];
	MAP[y][x] = 1;
	for (int k = 1; k <= g; k++) {
		int sz = st.size();
		for (int i = 0; i < sz; i++) {
			int nd = (st[i] + 1) % 4;
			y += dy[nd]; x += dx[nd];
			if (y >= 0 && y <= 100 && x >= 0 && x <= 100) MAP[y][x] = 1;
			st.push_back(nd);
		}
	}
	printf("size : %d\n", (int)st.size());
}

int main() {
	//freopen("input.txt", "r", stdin);
	scanf("%d", &N);
	for (int i = 0; i < N; i++) {
		int x, y, d, g;
		scanf("%d %d %d %d", &x, &y, &d, &g);
		simulate(y, x, d, g);
	}
	for (int i = 0; i <= 100; i++) {
		for (int j = 0; j <= 100; j++) {
			if (MAP[i][j] && MAP[i + 1][j] && MAP[i][j + 1] && MAP[i + 1][j + 1]) ans++;
		}
	}
	printf("%d\n", ans);
	return 0;
}
