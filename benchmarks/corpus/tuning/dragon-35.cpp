#include <iostream>
#include <string>
using namespace std;

int arr[110][110];

string make(int d, int g) {
    if (g == 0) return string(1, '0' + d);
    string s = make(d, g - 1);
    string t = s;
    for (int i = s.length() - 1; i >= 0; i--)
        t += (char)('0' + (s[i] - '0' + 1) % 4);
    return t;
}

int main() {
    int n, ans = 0;
    cin >> n;
    for (int i = 1; i <= n; i++) {
        int x, y, d, g;
        cin >> x >> y >> d >> g;
        arr[x][y] = 1;
        for (char ch : make(d, g)) {
            if (ch == '0') x++;
            else if (ch == '1') y--;
            else if (ch == '2') x--;
            else y++;
            arr[x][y] = 1;
        }
    }
    for (int i = 1; i <= 100; i++) {
        for (int j = 1; j <= 100; j++) {
            if (arr[i][j] && arr[i + 1][j] && arr[i][j + 1] && arr[i + 1][j + 1]) ans++;
        }
    }
    cout << ans << endl;
}
