#include <iostream>
#include <vector>
using namespace std;

int dir[4][2] = { {0, 1}, {-1, 0}, {0, -1}, {1, 0} };
int corner[103][103]; // 칸마다 찍힌 꼭짓점 (비트)

void stamp(int r, int c) {
    if (r < 0 || c < 0 || r > 100 || c > 100) return;
    corner[r][c] |= 1;
    corner[r][c + 1] |= 2;
    corner[r + 1][c] |= 4;
    corner[r + 1][c + 1] |= 8;
}

void run(int r, int c, int gen, int d) {
    vector<int> seq(1 << gen);
    seq[0] = d % 4;
    for (int h = 1; h < (1 << gen); h <<= 1)
        for (int i = 0; i < h; i++)
            seq[2 * h - 1 - i] = (seq[i] + 1) % 4;
    stamp(r, c);
    for (int s : seq) {
        r += dir[s][0];
        c += dir[s][1];
        stamp(r, c);
    }
}

int main() {
    int n;
    cin >> n;
    for (int i = 0; i < n; i++) {
        int x, y, d, g;
        cin >> x >> y >> d >> g;
        run(y, x, d, g);
    }
    int full = 0;
    for (auto& line : corner)
        for (int v : line)
            if (v == 15) full++;
    cout << full << endl;
}
