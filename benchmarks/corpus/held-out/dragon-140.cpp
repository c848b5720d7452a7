#include <iostream>
#include <stack>
#include <vector>
using namespace std;

bool dot[102][102];
const int mx[4] = {1, 0, -1, 0};
const int my[4] = {0, -1, 0, 1};

void dragon(int x, int y, int d, int g) {
  vector<int> all{d};
  for (int gen = 1; gen <= g; ++gen) {
    stack<int> st;
    for (int a : all) st.push(a);
    while (!st.empty()) {
      all.push_back((st.top() + 1) & 3);
      st.pop();
    }
  }
  dot[x][y] = true;
  for (size_t i = 0; i < all.size(); ++i) {
    x += mx[all[i]];
    y += my[all[i]];
    dot[x][y] = true;
  }
}

int main() {
  int n, x, y, d, g;
  cin >> n;
  int total = 0;
  for (int i = 1; i < n; ++i) {
    cin >> x >> y >> d >> g;
    dragon(x, y, d, g);
  }
  for (x = 0; x < 100; ++x)
    for (y = 0; y < 100; ++y)
      if (dot[x][y] && dot[x + 1][y] && dot[x][y + 1] && dot[x + 1][y + 1])
        ++total;
  cout << total << '\n';
}
