#include <iostream>
using namespace std;

int n, m, x, y, k;
int num[20][20];
int w[3], h[4]; // 가로줄, 세로줄

bool step(int dir) {
  if (dir == 1) y++;
  else if (dir == 2) y--;
  else if (dir == 3) x--;
  else x++;

  if (x < 0) { x = 0; return false; }
  if (y < 0) { y = 0; return false; }
  if (x >= n) { x = n; return false; }
  if (y >= m) { y = m; return false; }
  return true;
}

void tumble(int dir) {
  int b = h[3];
  if (dir == 1) {
    h[3] = w[2]; w[2] = w[1]; w[1] = w[0]; w[0] = b;
    h[1] = w[1];
  } else if (dir == 2) {
    h[3] = w[0]; w[0] = w[1]; w[1] = w[2]; w[2] = b;
    h[1] = w[1];
  } else if (dir == 3) {
    h[3] = h[0]; h[0] = h[1]; h[1] = h[2]; h[2] = b;
    w[1] = h[1];
  } else {
    h[3] = h[2]; h[2] = h[1]; h[1] = h[0]; h[0] = b;
    w[1] = h[1];
  }
}

int main() {
  cin >> n >> m >> x >> y >> k;
  for (int i = 0; i < n; i++)
    for (int j = 0; j < m; j++) cin >> num[i][j];
  for (int i = 0; i < k; i++) {
    int dir;
    cin >> dir;
    if (!step(dir)) continue;
    tumble(dir);
    if (num[x][y] == 0)
      num[x][y] = h[3];
    else {
      h[3] = num[x][y];
      num[x][y] = 0;
    }
    cout << h[1] << "\n";
  }
}
