#include <iostream>
#include <string>
using namespace std;

char paper[201][201];
const int PAD = 50;

int main() {
    int n;
    cin >> n;
    while (n-- > 0) {
        int x, y, d, g;
        cin >> x >> y >> d >> g;
        string s(1, '0' + d);
        for (int i = 0; i < g; i++) {
            string t;
            for (char c : s) t = char(c == '3' ? '0' : c + 1) + t;
            s += t;
        }
        x += PAD;
        y += PAD;
        paper[y][x] = 1;
        for (char c : s) {
            if (c == '0') x++;
            else if (c == '1') y++;
            else if (c == '2') x--;
            else y--;
            paper[y][x] = 1;
        }
    }

    int squares = 0;
    for (int i = PAD; i < PAD + 99; i++) {
        for (int j = PAD; j < PAD + 99; j++) {
            squares += (paper[i][j] && paper[i][j + 1] && paper[i + 1][j] && paper[i + 1][j + 1]);
        }
    }
    cout << squares << "\n";
}
