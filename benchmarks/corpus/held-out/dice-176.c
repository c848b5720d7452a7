#include <stdio.h>

int g[20][20];
int n, m, x, y;
int dice[2][4]; // 0: 동서 방향 띠, 1: 남북 방향 띠

int can_go(int d)
{
	if (d == 1) return ++y < m;
	if (d == 2) return --y >= 0;
	if (d == 3) return --x >= 0;
	return ++x < n;
}

int main()
{
	int k, d, i, j, t[4];
	scanf("%d %d %d %d %d", &n, &m, &x, &y, &k);
	for (i = 0; i < n; i++) {
		for (j = 0; j < m; j++) scanf("%d", &g[i][j]);
	}
	while (scanf("%d", &d) == 1) {
		if (!can_go(d)) continue;
		int a = (d - 1) / 2;
		int s = d % 2 ? 1 : 3;
		for (i = 0; i < 4; i++) t[(i + s) % 4] = dice[a][i];
		if (g[x][y] == 0) g[x][y] = t[2];
		else {
			t[2] = g[x][y];
			g[x][y] = 0;
		}
		for (i = 0; i < 4; i++) dice[a][i] = t[i];
		dice[!a][0] = t[0];
		dice[!a][2] = t[2];
		printf("%d\n", t[0]);
	}
	return 0;
}
