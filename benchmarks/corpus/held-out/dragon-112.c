#include <stdio.h>
#include <string.h>

int visit[101][101];
int xx[4] = {1, 0, -1, 0};
int yy[4] = {0, -1, 0, 1};

int main()
{
	int t;
	int now[1024], old[1024];
	scanf("%d", &t);
	while (t > 0)
	{
		int x, y, d, g, n = 1;
		scanf("%d %d %d %d", &x, &y, &d, &g);
		now[0] = d;
		for (int a = 0; a < g; a++)
		{
			memcpy(old, now, sizeof(int) * n); // 이전 세대
			for (int b = 0; b < n; b++)
			{
				now[n + b] = old[b] + 1;
				if (now[n + b] > 3) now[n + b] = 0;
			}
			n = n + n;
		}
		visit[y][x] = 1;
		for (int a = 0; a < n; a++)
		{
			x = x + xx[now[a]];
			y = y + yy[now[a]];
			visit[y][x] = 1;
		}
		t--;
	}

	int nemo = 0;
	for (int a = 0; a < 100; a++)
	{
		for (int b = 0; b < 100; b++)
		{
			if (visit[a][b] && visit[a + 1][b] && visit[a][b + 1]) nemo++;
		}
	}
	printf("%d", nemo);
}
