#include <iostream>
#include <vector>
using namespace std;

int N, M;
int table[20][20];
int side[6]; // 0 바닥, 1 위, 2 동, 3 서, 4 남, 5 북

bool inside(int x, int y) {
    return x >= 0 && y >= 0 && x < M && y < N;
}

void cycle(int a, int b) {
    int t = side[0];
    side[0] = side[a];
    side[a] = side[1];
    side[1] = side[b];
    side[b] = t;
}

int main() {
    int x, y, K;
    cin >> N >> M >> x >> y >> K;
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++)
            cin >> table[i][j];
    int dx[4] = {0, 0, -1, 1}, dy[4] = {1, -1, 0, 0};
    vector<int> ans;
    while (K--) {
        int op;
        cin >> op;
        if (!inside(x + dx[op - 1], y + dy[op - 1])) continue;
        x += dx[op - 1];
        y += dy[op - 1];
        switch (op) {
            case 1: cycle(2, 3);
            case 2: cycle(3, 2);
            case 3: cycle(5, 4);
            case 4: cycle(4, 5);
        }
        if (table[x][y] == 0) table[x][y] = side[0];
        else {
            side[0] = table[x][y];
            table[x][y] = 0;
        }
        ans.push_back(side[1]);
    }
    for (int v : ans) cout << v << '\n';
}
