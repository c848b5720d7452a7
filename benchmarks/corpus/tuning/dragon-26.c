#include <stdio.h>

int v[101][101], t[1025];
int dx[] = {1, 0, -1, 0}, dy[] = {0, -1, 0, 1};

int main() {
  int n, x, y, d, g, i, j, len, ans = 0;
  // 10세대 방향
  for (len = 1; len <= 512; len *= 2)
    for (i = 0; i < len; i++) t[len + i] = (t[len - i - 1] + 1) % 4;

  scanf("%d", &n);
  while (n--) {
    scanf("%d %d %d %d", &x, &y, &d, &g);
    len = 2 * g;
    v[x][y] = 1;
    for (i = 0; i < len; i++) {
      j = (t[i] + d) % 4;
      x += dx[j];
      y += dy[j];
      v[x][y] = 1;
    }
  }
  for (i = 0; i < 99; i++)
    for (j = 0; j < 99; j++)
      if (v[i][j] && v[i][j + 1] && v[i + 1][j] && v[i + 1][j + 1]) ans++;
  printf("%d", ans);
  return 0;
}
