#include <stdio.h>

int map[101][101];
int dir[1024];
int dx[4] = { 1, 0, -1, 0 };
int dy[4] = { 0, -1, 0, 1 };

int main(void)
{
	int n, x, y, d, g, i, j, top, cnt = 0;

	scanf("%d", &n);
	while (n--) {
		scanf("%d %d %d %d", &x, &y, &d, &g);
		top = 0;
		dir[top++] = d;
		for (i = 0; i < g; i++)
			for (j = top - 1; j >= 0; j--)
				dir[top++] = (dir[j] + 1) % 4;
		map[y][x] = 1;
		for (i = 0; i < top; i++) {
			x += dx[dir[i]];
			y += dy[dir[i]];
			map[y][x] = 1;
		}
	}
	for (i = 0; i < 101; i++)
		for (j = 0; j < 101; j++)
			if (map[i][j] && map[i][j + 1] && map[i + 1][j] && map[i + 1][j + 1])
				cnt++;
	printf("%d\n", cnt);
	return 0;
}
