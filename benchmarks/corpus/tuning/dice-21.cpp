#include <cstdio>

int n, m, x, y, k;
int order[100];
int a[21][21];
int d[6];
int mx[4] = {0, 0, -1, 1};
int my[4] = {1, -1, 0, 0};
int p[4][6] = {{3,1,0,5,4,2}, {2,1,5,0,4,3}, {4,0,2,3,5,1}, {1,5,2,3,0,4}};

int main()
{
    scanf("%d %d %d %d %d", &n, &m, &x, &y, &k);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            scanf("%d", &a[i][j]);
    for (int i = 0; i < k; i++)
        scanf("%d", &order[i]);

    for (int i = 0; i < k; i++)
    {
        int o = order[i] - 1;
        if (x + mx[o] < 0 || x + mx[o] >= n || y + my[o] < 0 || y + my[o] >= m)
            continue;
        x += mx[o];
        y += my[o];
        int t[6];
        for (int j = 0; j < 6; j++) t[j] = d[p[o][j]];
        for (int j = 0; j < 6; j++) d[j] = t[j];
        if (a[x][y] == 0)
            a[x][y] = d[5];
        else
        {
            d[5] = a[x][y];
            a[x][y] = 0;
        }
        printf("%d\n", d[0]);
    }
}
