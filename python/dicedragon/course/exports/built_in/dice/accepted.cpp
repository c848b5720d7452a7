#include <cstdio>

int cells[20][20], top, north, east, west, south, bottom;

// Each face moves to the place of the next.
void roll(int &a, int &b, int &c, int &d) {
    int last = d;
    d = c, c = b, b = a, a = last;
}

int main() {
    int rows, columns, row, column, count, command;
    std::scanf("%d %d %d %d %d", &rows, &columns, &row, &column, &count);
    for (int i = 0; i < rows; i++)
        for (int j = 0; j < columns; j++) std::scanf("%d", &cells[i][j]);
    while (count-- && std::scanf("%d", &command) == 1) {
        int to_row = row + (command == 4) - (command == 3);
        int to_column = column + (command == 1) - (command == 2);
        if (to_row < 0 || to_row >= rows || to_column < 0 || to_column >= columns) continue;
        row = to_row, column = to_column;
        if (command == 1) roll(top, east, bottom, west);
        if (command == 2) roll(top, west, bottom, east);
        if (command == 3) roll(top, north, bottom, south);
        if (command == 4) roll(top, south, bottom, north);
        int &cell = cells[row][column];
        if (cell) bottom = cell, cell = 0;
        else cell = bottom;
        std::printf("%d\n", top);
    }
}
