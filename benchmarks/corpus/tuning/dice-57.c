#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(void) {
	int n, m, x, y, k;
	int dice[7] = { 0 }, old[7];
	int rule[4][7] = { {0,4,2,1,6,5,3}, {0,3,2,6,1,5,4}, {0,5,1,3,4,6,2}, {0,2,6,3,4,1,5} };
	scanf("%d %d %d %d %d", &n, &m, &x, &y, &k);
	int **map = (int **)malloc(sizeof(int *) * n);
	for (int i = 0; i < n; i++) {
		map[i] = (int *)malloc(sizeof(int) * m);
		for (int j = 0; j < m; j++) scanf("%d", &map[i][j]);
	}
	int nx = x, ny = y;
	for (int i = 0; i < k; i++) {
		int move;
		scanf("%d", &move);
		if (move == 1) ny++;
		else if (move == 2) ny--;
		else if (move == 3) nx--;
		else nx++;
		if (nx < 0 || nx >= n || ny < 0 || ny >= m) continue;
		x = nx;
		y = ny;
		memcpy(old, dice, sizeof dice);
		for (int j = 1; j <= 6; j++) dice[j] = old[rule[move - 1][j]];
		if (map[x][y] == 0) map[x][y] = dice[6];
		else {
			dice[6] = map[x][y];
			map[x][y] = 0;
		}
		printf("%d\n", dice[1]);
	}
	for (int i = 0; i < n; i++) free(map[i]);
	free(map);
	return 0;
}
