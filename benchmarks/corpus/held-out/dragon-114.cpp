#include <iostream>
#include <cmath>
using namespace std;

int order[1024];
bool mark[101][101];

int main()
{
    int wx[4] = {1, 0, -1, 0}, wy[4] = {0, -1, 0, 1};

    for (int len = 1; len < 1024; len *= 2)
        for (int i = 0; i < len; i++)
            order[len + i] = order[len - 1 - i] + 1;

    int n;
    cin >> n;
    for (int c = 0; c < n; c++)
    {
        int x, y, d, g;
        cin >> x >> y >> d >> g;
        int total = 2 ^ g; // 선분 개수
        mark[x][y] = 1;
        for (int i = 0; i < total; i++)
        {
            int w = (order[i] + d) % 4;
            x += wx[w];
            y += wy[w];
            mark[x][y] = 1;
        }
    }

    int ans = 0;
    for (int x = 0; x <= 99; x++)
        for (int y = 0; y <= 99; y++)
            if (mark[x][y] && mark[x + 1][y] && mark[x][y + 1] && mark[x + 1][y + 1])
                ans++;
    cout << ans << endl;
    return 0;
}
