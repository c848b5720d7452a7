#include "validate.h"

int main() {
    int rows = number("N", 1, 20, ' '), columns = number("M", 1, 20, ' ');
    int x = number("x", 0, rows - 1, ' '), y = number("y", 0, columns - 1, ' ');
    int commands = number("K", 1, 1000, '\n');
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++) {
            int cell = number("a cell", 0, 9, column + 1 < columns ? ' ' : '\n');
            require(cell == 0 || row != x || column != y, "the start cell must be 0");
        }
    while (commands--) number("a command", 1, 4, commands ? ' ' : '\n');
    return accept();
}
