#include <iostream>
#include <vector>
using namespace std;

int dx[] = {1, 0, -1, 0};
int dy[] = {0, -1, 0, 1};

int solution(vector<vector<int>> curves) {
    int answer = 0;
    vector<vector<int>> board(100, vector<int>(100, 0));

    for (auto c : curves) {
        int x = c[0], y = c[1];
        vector<int> log = {c[2]};
        board[y][x] = 1;
        x += dx[c[2]];
        y += dx[c[2]];
        board[y][x] = 1;
        for (int g = 1; g <= c[3]; g++) {
            for (int i = log.size() - 1; i > -1; i--) {
                int nd = log[i] == 3 ? 0 : log[i] + 1;
                x += dx[nd];
                y += dy[nd];
                board[y][x] = 1;
                log.push_back(nd);
            }
        }
    }

    for (int i = 0; i + 1 < board.size(); i++)
        for (int j = 0; j + 1 < board[i].size(); j++)
            if (board[i][j] * board[i][j + 1] * board[i + 1][j] * board[i + 1][j + 1]) answer++;
    return answer;
}

int main() {
    int n;
    cin >> n;
    vector<vector<int>> curves(n, vector<int>(4));
    for (int i = 0; i < n; i++)
        for (int j = 0; j < 4; j++) cin >> curves[i][j];
    cout << solution(curves);
}
