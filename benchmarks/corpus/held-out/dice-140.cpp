#include <iostream>
#include <vector>

int main()
{
    int rows, cols, r, c, count;
    std::cin >> cols >> rows >> r >> c >> count;

    std::vector<int> cells(rows * cols);
    for (int& v : cells)
        std::cin >> v;

    std::vector<int> die(6, 0);
    for (int turn = 0; turn < count; ++turn)
    {
        int way;
        std::cin >> way;

        if (way == 1 && c + 1 < cols)
        {
            ++c;
            die = { die[3], die[1], die[0], die[5], die[4], die[2] };
        }
        else if (way == 2 && c >= 1)
        {
            --c;
            die = { die[2], die[1], die[5], die[0], die[4], die[3] };
        }
        else if (way == 3 && r >= 1)
        {
            --r;
            die = { die[4], die[0], die[2], die[3], die[5], die[1] };
        }
        else if (way == 4 && r + 1 < rows)
        {
            ++r;
            die = { die[1], die[5], die[2], die[3], die[0], die[4] };
        }
        else
        {
            std::cout << "skip " << way << std::endl;
            continue;
        }

        int at = r * cols + c;
        if (cells[at] != 0)
        {
            die[5] = cells[at];
            cells[at] = 0;
        }
        std::cout << die[0] << std::endl;
    }
    return 0;
}
