#include <stdio.h>
#include <stdlib.h>

int main(void) {
  int n, m, x, y, k;
  scanf("%d %d %d %d %d", &n, &m, &x, &y, &k);

  int *map = (int *)calloc(400, sizeof(int));
  for (int i = 0; i < n * m; i++) scanf("%d", map + i);

  int face[7] = {0};
  int top = 1, east = 3, south = 5;

  while (k-- > 0) {
    int cmd, prev = top;
    scanf("%d", &cmd);
    if (cmd == 1 && y != m - 1) {
      y++;
      top = 7 - east;
      east = prev;
    } else if (cmd == 2 && y != 0) {
      y--;
      top = east;
      east = 7 - prev;
    } else if (cmd == 3 && x != 0) {
      x--;
      top = south;
      south = 7 - prev;
    } else if (cmd == 4 && x != n - 1) {
      x++;
      top = 7 - south;
      south = prev;
    }
    if (top == prev) continue;

    int *here = &map[x * n + y];
    if (*here == 0) {
      *here = face[7 - top];
    } else {
      face[7 - top] = *here;
      *here = 0;
    }
    printf("%d\n", face[top]);
  }
  free(map);
  return 0;
}
