#include <iostream>
#include <vector>
using namespace std;

struct Info {
    int r, c, dir, gen;
};

int dr[4] = {0, -1, 0, 1};
int dc[4] = {1, 0, -1, 0};
bool grid[101][101];

bool inside(int r, int c) {
    return 0 <= r && r <= 100 && 0 <= c && c <= 100;
}

void simulate(Info in) {
    vector<int> path;
    path.push_back(in.dir);
    while (in.gen > 0) {
        vector<int> rev(path.rbegin(), path.rend());
        for (int v : rev) path.push_back((v + 1) % 4);
        in.gen--;
    }
    grid[in.r][in.c] = true;
    for (int v : path) {
        in.r += dr[v];
        in.c += dc[v];
        if (inside(in.r, in.c)) grid[in.r][in.c] = true;
    }
    cout << "end : " << in.r << " " << in.c << endl;
}

int main() {
    int n;
    cin >> n;
    vector<Info> infos(n);
    for (auto& in : infos) cin >> in.r >> in.c >> in.dir >> in.gen;
    for (auto& in : infos) simulate(in);

    int sq = 0;
    for (int r = 0; r < 100; r++) {
        for (int c = 0; c < 100; c++) {
            if (!grid[r][c] || !grid[r + 1][c]) continue;
            if (!grid[r][c + 1] || !grid[r + 1][c + 1]) continue;
            sq++;
        }
    }
    cout << sq << endl;
    return 0;
}
