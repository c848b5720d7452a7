// BOJ 15685
#include <bits/stdc++.h>
using namespace std;
#define rep(i,a,b) for(int i=(a);i<(b);i++)

vector<int> dragon[4][11];
int a[104][104], n, x, y, d, g, ret;
const int dy[]={0,-1,0,1}, dx[]={1,0,-1,0};

void init(){
    rep(i,0,4){
        dragon[i][0].push_back(i);
        rep(j,1,11){
            dragon[i][j]=dragon[i][j-1];
            int m=dragon[i][j-1].size();
            rep(k,0,m) dragon[i][j].push_back((dragon[i][j-1][m-1-k]+1)%4);
        }
    }
}
int main(){
    cin.tie(0)->sync_with_stdio(0);
    init();
    cin>>n;
    rep(t,0,n){
        cin>>x>>y>>d>>g;
        a[y][x]=1;
        for(int e:dragon[d][g]) y+=dy[e], x+=dx[e], a[y][x]=1;
    }
    rep(i,1,100) rep(j,1,100){
        if(a[i][j]&&a[i+1][j]&&a[i][j+1]&&a[i+1][j+1]) ret++;
    }
    cout<<ret<<'\n';
}
