#include "validate.h"

int main() {
    const int dx[] = {1, 0, -1, 0}, dy[] = {0, -1, 0, 1};
    for (int curves = number("N", 1, 20, '\n'); curves--;) {
        int x = number("x", 0, 100, ' '), y = number("y", 0, 100, ' ');
        int first = number("d", 0, 3, ' '), generation = number("g", 0, 10, '\n');
        for (int segment = 0; segment < 1 << generation; segment++) {
            // A segment has turned once for each set bit of its Gray code.
            int direction = first;
            for (int bits = segment ^ segment >> 1; bits; bits >>= 1) direction += bits & 1;
            x += dx[direction % 4], y += dy[direction % 4];
            require(0 <= x && x <= 100 && 0 <= y && y <= 100, "a curve leaves the grid");
        }
    }
    return accept();
}
