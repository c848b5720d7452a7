#include <cstdio>
#include <algorithm>

const int MAXN = 20 + 5;
const int DR[5] = {0, 0, -1, 1};
const int DC[5] = {1, -1, 0, 0};

struct Cube {
    int top, bot, side[5];
} cube;

int H, W, Q, cell[MAXN][MAXN];

inline int opposite(int d) { return d & 1 ? d + 1 : d - 1; }

int main() {
    int r, c;
    scanf("%d %d %d %d %d", &H, &W, &r, &c, &Q);
    for (int i = 0; i < H; i++) {
        for (int j = 0; j < W; j++) {
            scanf("%d", &cell[i][j]);
        }
    }
    while (Q--) {
        int d;
        scanf("%d", &d);
        const int rr = r + DR[d], cc = c + DC[d];
        if (!(0 <= rr && rr < H && 0 <= cc && cc < W)) continue;
        r = rr;
        c = cc;

        std::swap(cube.top, cube.side[d]);
        std::swap(cube.top, cube.bot);
        std::swap(cube.top, cube.side[opposite(d)]);

        if (cell[r][c] > 0) {
            cube.bot = cell[r][c];
            cell[r][c] = 0;
        } else {
            cell[r][c] = cube.bot;
        }
        printf("%d\n", cube.top);
    }
    return 0;
}
