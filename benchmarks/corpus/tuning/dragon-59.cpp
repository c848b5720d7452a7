#include <stdio.h>
#include <vector>

const int SZ = 100;
struct Point { int x, y; };

int grid[SZ][SZ];
Point unit[4] = { {1, 0}, {0, -1}, {-1, 0}, {0, 1} };

int main()
{
    int n;
    scanf("%d", &n);
    for (int i = 0; i < n; ++i) {
        int x, y, d, g;
        scanf("%d%d%d%d", &x, &y, &d, &g);
        std::vector<Point> p;
        p.push_back({ x, y });
        p.push_back({ x + unit[d].x, y + unit[d].y });
        for (int k = 0; k < g; ++k) {
            Point e = p.back();
            for (int j = (int)p.size() - 2; j >= 0; --j)
                p.push_back({ e.x - (p[j].y - e.y), e.y + (p[j].x - e.x) });
        }
        for (auto& q : p) grid[q.y][q.x] = 1;
    }
    int sum = 0;
    for (int i = 1; i < SZ; ++i)
        for (int j = 1; j < SZ; ++j)
            sum += grid[i][j] & grid[i - 1][j] & grid[i][j - 1] & grid[i - 1][j - 1];
    printf("%d\n", sum);
    return 0;
}
