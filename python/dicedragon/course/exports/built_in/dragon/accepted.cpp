#include <cstdio>

const int dx[] = {1, 0, -1, 0}, dy[] = {0, -1, 0, 1};
bool marked[101][101];
int directions[1 << 10];

void draw(int x, int y, int generation) {
    for (int size = 1; size < 1 << generation; size *= 2)
        for (int i = 0; i < size; i++) directions[size + i] = (directions[size - 1 - i] + 1) % 4;
    marked[y][x] = true;
    for (int i = 0; i < 1 << generation; i++) {
        x += dx[directions[i]], y += dy[directions[i]];
        marked[y][x] = true;
    }
}

int main() {
    int curves, x, y, generation, squares = 0;
    std::scanf("%d", &curves);
    while (curves-- && std::scanf("%d %d %d %d", &x, &y, &directions[0], &generation) == 4)
        draw(x, y, generation);
    for (y = 0; y < 100; y++)
        for (x = 0; x < 100; x++)
            squares += marked[y][x] && marked[y][x + 1] && marked[y + 1][x] && marked[y + 1][x + 1];
    std::printf("%d\n", squares);
}
