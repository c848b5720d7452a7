#include <bits/stdc++.h>
#define MAX 101
using namespace std;

int n, x, y, d, g, ret;
int a[MAX][MAX];
const int dy[] = {0, -1, 0, 1};
const int dx[] = {1, 0, -1, 0};
vector<int> v;

void grow(){
    int sz = v.size();
    for(int i = sz - 1; i >= 0; i--){
        int nd = (v[i] + 1) % 4;
        x += dx[nd]; y += dy[nd];
        a[x][y] = 1;
        v.push_back(nd);
    }
}

int main(){
    ios_base::sync_with_stdio(false); cin.tie(NULL);
    cin >> n;
    while(n--){
        cin >> x >> y >> d >> g;
        v.clear();
        a[x][y] = 1;
        x += dx[d]; y += dy[d];
        a[x][y] = 1;
        v.push_back(d);
        while(g--) grow();
    }
    for(int i = 0; i < MAX; i++)
        for(int j = 0; j < MAX; j++)
            if(a[i][j] && a[i][j+1] && a[i+1][j] && a[i+1][j+1]) ret++;
    cout << ret << "\n";
}
