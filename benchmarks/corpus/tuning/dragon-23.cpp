#include <iostream>
#include <vector>

int cover[101][101];

bool ok(int y, int x) {
    return cover[y][x] == 1;
}

int main() {
    static const int vy[] = {0, -1, 0, 1};
    static const int vx[] = {1, 0, -1, 0};
    int n;
    std::cin >> n;
    while (n-- > 0) {
        int x, y, d, g;
        std::cin >> x >> y >> d >> g;
        std::vector<int> steps{d};
        for (int gen = 0; gen <= g; ++gen) {
            for (int i = static_cast<int>(steps.size()); i > 0; --i) {
                steps.push_back((steps[i - 1] + 1) % 4);
            }
        }
        cover[y][x]++;
        for (const int s : steps) {
            y += vy[s];
            x += vx[s];
            if (y < 0 || x < 0 || y > 100 || x > 100) continue;
            cover[y][x]++;
        }
    }
    int count = 0;
    for (int y = 0; y < 100; ++y) {
        for (int x = 0; x < 100; ++x) {
            if (ok(y, x) && ok(y, x + 1) && ok(y + 1, x) && ok(y + 1, x + 1)) ++count;
        }
    }
    std::cout << count << std::endl;
}
