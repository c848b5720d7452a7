#include <cstdio>
#include <vector>
using namespace std;

bool chk[105][105];

void step(int &x, int &y, int d) {
    switch (d) {
    case 0:
        x++;
        break;
    case 1:
        y--;
        break;
    case 2:
        x--;
    case 3:
        y++;
        break;
    }
}

int main() {
    int n;
    scanf("%d", &n);
    while (n--) {
        int x, y, d, g;
        scanf("%d %d %d %d", &x, &y, &d, &g);
        vector<int> s(1, d);
        while (g--) {
            vector<int> r(s.rbegin(), s.rend());
            for (int e : r) s.push_back((e + 1) % 4);
        }
        chk[y][x] = true;
        for (int e : s) {
            step(x, y, e);
            if (x >= 0 && x <= 100 && y >= 0 && y <= 100) chk[y][x] = true;
        }
    }
    int cnt = 0;
    for (int i = 0; i < 100; i++)
        for (int j = 0; j < 100; j++)
            cnt += chk[i][j] && chk[i][j + 1] && chk[i + 1][j] && chk[i + 1][j + 1];
    printf("%d", cnt);
}
