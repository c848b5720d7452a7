#include <iostream>
#include <vector>
#include <queue>
#include <algorithm>
using namespace std;

int N, ans;
int Map[105][105];
int dX[4] = {1,0,-1,0};
int dY[4] = {0,-1,0,1};

vector<int> getDir(int d,int g){
    if(g==0) return vector<int>(1,d);
    vector<int> ret = getDir(d,g-1);
    int len = ret.size();
    for(int i=0;i<len;i++){
        ret.push_back((ret[len-i-1]+1)%3);
    }
    return ret;
}

void input(){
    cin >> N;
    for(int i=0;i<N;i++){
        int x,y,d,g;
        cin >> x >> y >> d >> g;
        vector<int> v = getDir(d,g);
        Map[y][x]=i+1;
        for(int j=0;j<v.size();j++){
            cout << v[j] << " ";
            x+=dX[v[j]];
            y+=dY[v[j]];
            if(x>=0&&x<=100&&y>=0&&y<=100) Map[y][x]=i+1;
        }
        cout << "\n";
    }
}

void solve(){
    for(int i=0;i<100;i++){
        for(int j=0;j<100;j++){
            if(Map[i][j]>0 && Map[i+1][j]>0 && Map[i][j+1]>0 && Map[i+1][j+1]>0) ans++;
        }
    }
    cout << ans << "\n";
}

int main(){
    input();
    solve();
    return 0;
}
