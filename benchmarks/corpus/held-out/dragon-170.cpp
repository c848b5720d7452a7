#include <bits/stdc++.h>
#define MAX 100
#define X first
#define Y second
using namespace std;
typedef pair<int,int> pii;

int vis[MAX][MAX];
pii dd[4]={{1,0},{0,-1},{-1,0},{0,1}};

int main(){
    int n; cin>>n;
    for(int i=0;i<n;i++){
        int x,y,d,g; cin>>x>>y>>d>>g;
        vector<pii> p={{x,y},{x+dd[d].X,y+dd[d].Y}};
        for(int k=0;k<g;k++){
            pii e=p.back();
            for(int j=(int)p.size()-2;j>=0;j--){
                p.push_back({e.X+e.Y-p[j].Y, e.Y-e.X+p[j].X});
            }
        }
        for(auto q:p) vis[q.Y][q.X]=1;
    }
    int cnt=0;
    for(int i=0;i<MAX-1;i++)
        for(int j=0;j<MAX-1;j++)
            if(vis[i][j]&&vis[i+1][j]&&vis[i][j+1]&&vis[i+1][j+1]) cnt++;
    cout<<cnt;
}
