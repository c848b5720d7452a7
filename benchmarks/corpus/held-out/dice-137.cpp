#include <bits/stdc++.h>
#define rep(i,n) for(int i=0;i<(n);i++)
using namespace std;
typedef long long ll;

int A[20][20], D[6];
int di[] = {0,0,-1,1}, dj[] = {1,-1,0,0};
int cyc[4][4] = {{0,2,5,3},{0,3,5,2},{0,1,5,4},{0,4,5,1}};

int main()
{
    int n,m,i0,j0,k;
    cin>>n>>m>>i0>>j0>>k;
    rep(i,n) rep(j,m) cin>>A[i][j];
    vector<int> ans;
    rep(t,k)
    {
        int c; cin>>c; --c;
        int ni=i0+di[c], nj=j0+dj[c];
        if(min(ni,nj)<0 || ni>=n || nj>=m) break;
        tie(i0,j0)=make_pair(ni,nj);
        for(int s=1;s<4;s++) swap(D[cyc[c][0]],D[cyc[c][s]]);
        if(A[ni][nj]==0) A[ni][nj]=D[5];
        else D[5]=exchange(A[ni][nj],0);
        ans.push_back(D[0]);
    }
    for(int v:ans) cout<<v<<'\n';
}
