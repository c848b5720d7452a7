#include <stdio.h>

int n, m, x, y, k;
int g[20][20];
int v[7] = {0, 1, 2, 3, 4, 5, 6};

int step(int dx, int dy, int a, int b)
{
  int t;
  if (x + dx < 0 || x + dx >= n || y + dy < 0 || y + dy >= m)
    return 0;
  x += dx;
  y += dy;
  t = v[6];
  v[6] = v[a];
  v[a] = v[1];
  v[1] = v[b];
  v[b] = t;
  if (g[x][y] == 0)
    g[x][y] = v[6];
  else {
    v[6] = g[x][y];
    g[x][y] = 0;
  }
  return 1;
}

int main(void)
{
  int i, j, c;
  scanf("%d %d %d %d %d", &n, &m, &x, &y, &k);
  for (i = 0; i < n; i++)
    for (j = 0; j < m; j++)
      scanf("%d", &g[i][j]);
  for (i = 0; i < k; i++) {
    scanf("%d", &c);
    if (c == 1) step(0, 1, 3, 4);
    else if (c == 2) step(0, -1, 4, 3);
    else if (c == 3) step(1, 0, 5, 2);
    else step(-1, 0, 2, 5);
    printf("%d\n", v[1]);
  }
  return 0;
}
