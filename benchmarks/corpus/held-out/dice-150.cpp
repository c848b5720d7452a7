#include <cstdio>
using namespace std;

int dice[6];
int tmp[6];
int n, m, x, y, k;
int p[20][20];
int go[5][7] = {
	{},
	{0, 4, 2, 1, 6, 5, 3},
	{0, 3, 2, 6, 1, 5, 4},
	{0, 5, 1, 3, 4, 6, 2},
	{0, 2, 6, 3, 4, 1, 5},
};
int gx[5] = {0, 0, 0, -1, 1}, gy[5] = {0, 1, -1, 0, 0};

int main() {
	scanf("%d %d %d %d %d", &n, &m, &x, &y, &k);
	for (int i = 0; i < n; i++) for (int j = 0; j < m; j++) scanf("%d", p[i] + j);
	while (k--) {
		int o; scanf("%d", &o);
		x += gx[o]; y += gy[o];
		if (x < 0 || y < 0 || x >= n || y >= m) {
			x -= gx[o]; y -= gy[o];
			continue;
		}
		for (int i = 1; i <= 6; i++) tmp[i] = dice[go[o][i]];
		for (int i = 1; i <= 6; i++) dice[i] = tmp[i];
		if (p[x][y]) { dice[6] = p[x][y]; p[x][y] = 0; }
		else p[x][y] = dice[6];
		printf("%d\n", dice[1]);
	}
}
