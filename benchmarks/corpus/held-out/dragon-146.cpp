#include <stdio.h>

const int dy[] = { 0,-1,0,1 };
const int dx[] = { 1,0,-1,0 };
const int LIMIT = 1000;

int n, map[101][101];
int curve[LIMIT];

int main()
{
	scanf("%d", &n);
	for (int i = 0; i < n; ++i) {
		int x, y, d, g;
		scanf("%d %d %d %d", &x, &y, &d, &g);
		int size = 0;
		curve[size++] = d;
		for (int j = 0; j < g; ++j) {
			for (int k = size - 1; k >= 0 && size < LIMIT; --k) {
				curve[size++] = (curve[k] + 1) % 4;
			}
		}
		map[y][x] = 1;
		for (int j = 0; j < size; ++j) {
			y += dy[curve[j]];
			x += dx[curve[j]];
			map[y][x] = 1;
		}
	}
	int ret = 0;
	for (int y = 0; y < 100; ++y) {
		for (int x = 0; x < 100; ++x) {
			if (map[y][x] && map[y][x + 1] && map[y + 1][x] && map[y + 1][x + 1]) ++ret;
		}
	}
	printf("%d\n", ret);
	return 0;
}
