#include <iostream>
#include <vector>
using namespace std;

int dice[7] = { 0, 1, 2, 3, 4, 5, 6 };
vector<vector<int> > v;
vector<int> cmd;
int N, M, K;

void shift(int& a, int& b, int& c, int& d) {
	int first = a;
	a = b;
	b = c;
	c = d;
	d = first;
}

void dfs(int depth, int r, int c) {
	if (depth == K) return;
	int nr = r, nc = c, now = cmd[depth];
	if (now <= 2) nc += (now == 1 ? 1 : -1);
	else nr += (now == 4 ? 1 : -1);

	if (nr < 0 || nr >= N || nc < 0 || nc >= M) {
		dfs(depth + 1, r, c);
		return;
	}
	if (now == 1) shift(dice[1], dice[4], dice[6], dice[3]);
	else if (now == 2) shift(dice[1], dice[3], dice[6], dice[4]);
	else if (now == 3) shift(dice[1], dice[5], dice[6], dice[2]);
	else shift(dice[1], dice[2], dice[6], dice[5]);

	if (v[nr][nc] == 0) v[nr][nc] = dice[6];
	else {
		dice[6] = v[nr][nc];
		v[nr][nc] = 0;
	}
	cout << dice[6] << "\n";
	dfs(depth + 1, nr, nc);
}

int main() {
	int x, y;
	cin >> N >> M >> x >> y >> K;
	v.assign(N, vector<int>(M, 0));
	cmd.resize(K);
	for (int i = 0; i < N; i++)
		for (int j = 0; j < M; j++) cin >> v[i][j];
	for (int i = 0; i < K; i++) cin >> cmd[i];
	dfs(0, x, y);
}
