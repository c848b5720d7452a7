#include <bits/stdc++.h>
using namespace std;
#define X first
#define Y second

pair<int,int> mv[4] = {{1,0},{0,1},{-1,0},{0,-1}};
map<pair<int,int>, bool> dot;

int main(void){
  ios::sync_with_stdio(0);
  cin.tie(0);
  int n;
  cin >> n;
  for(int t = 0; t < n; t++){
    pair<int,int> cur;
    int d, g;
    cin >> cur.X >> cur.Y >> d >> g;
    vector<int> way;
    way.push_back(d);
    for(int i = 0; i < g; i++){
      int top = way.size();
      for(int j = 1; j <= top; j++) way.push_back((way[top-j]+1)%4);
    }
    for(int w : way){
      cur.X += mv[w].X;
      cur.Y += mv[w].Y;
      dot[cur] = true;
    }
  }
  int ans = 0;
  for(int i = 0; i < 100; i++)
    for(int j = 0; j < 100; j++)
      if(dot[{i,j}] && dot[{i+1,j}] && dot[{i,j+1}] && dot[{i+1,j+1}]) ans++;
  cout << ans;
}
