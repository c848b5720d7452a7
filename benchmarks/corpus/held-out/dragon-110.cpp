#include <array>
#include <iostream>
#include <vector>

constexpr int kSize = 101;

class Canvas {
 public:
  Canvas() : cells_(kSize * kSize + kSize + 1, false) {}

  void Draw(int x, int y, int d, int g) {
    static const std::array<int, 4> kStep = {1, -kSize, -1, kSize};
    std::vector<int> dirs = {d};
    for (int i = 0; i < g; ++i) {
      for (int j = static_cast<int>(dirs.size()); j-- > 0;) {
        dirs.emplace_back((dirs[j] + 1) % 4);
      }
    }
    int pos = y * kSize + x;
    cells_[pos] = true;
    for (const int dir : dirs) {
      pos += kStep[dir];
      cells_[pos] = true;
    }
  }

  int CountSquares() const {
    int count = 0;
    for (int y = 0; y < kSize; ++y) {
      for (int x = 0; x < kSize; ++x) {
        const int p = y * kSize + x;
        if (cells_[p] && cells_[p + 1] && cells_[p + kSize] && cells_[p + kSize + 1]) ++count;
      }
    }
    return count;
  }

 private:
  std::vector<bool> cells_;
};

int main() {
  int n;
  std::cin >> n;
  Canvas canvas;
  for (int i = 0; i < n; ++i) {
    int x, y, d, g;
    std::cin >> x >> y >> d >> g;
    canvas.Draw(x, y, d, g);
  }
  std::cout << canvas.CountSquares() << '\n';
}
