#include <cstdio>
#include <vector>

int chk[110][110];
int cx, cy;

void step(int d)
{
    switch (d)
    {
    case 0:
        cx++;
        break;
    case 1:
        cy--;
        break;
    case 2:
        cx--;
    case 3:
        cy++;
        break;
    }
    if (cx >= 0 && cy >= 0 && cx <= 100 && cy <= 100)
        chk[cy][cx] = 1;
}

int main()
{
    int n;
    scanf("%d", &n);
    for (int t = 0; t < n; t++)
    {
        int d, g;
        scanf("%d %d %d %d", &cx, &cy, &d, &g);
        chk[cy][cx] = 1;
        std::vector<int> v(1, d);
        step(d);
        while (g--)
        {
            int sz = v.size();
            while (sz--)
            {
                v.push_back((v[sz] + 1) % 4);
                step(v.back());
            }
        }
    }
    int res = 0;
    for (int i = 0; i < 100; i++)
        for (int j = 0; j < 100; j++)
            res += chk[i][j] & chk[i][j + 1] & chk[i + 1][j] & chk[i + 1][j + 1];
    printf("%d\n", res);
}
