#include <bits/stdc++.h>
using namespace std;
#define X first
#define Y second
#define fastio ios::sync_with_stdio(0), cin.tie(0)

int n, m, k, bd[25][25];
pair<int,int> cur;
map<char,int> f;
string seq[5] = {"", "UWDE", "UEDW", "USDN", "UNDS"};
pair<int,int> mv[5] = {{0,0},{0,1},{0,-1},{-1,0},{1,0}};

int main(){
  fastio;
  memset(bd, -1, sizeof bd);
  cin >> n >> m >> cur.X >> cur.Y >> k;
  cur.X++; cur.Y++;
  for(int i = 1; i <= n; i++)
    for(int j = 1; j <= m; j++) cin >> bd[i][j];
  while(k--){
    int q; cin >> q;
    int val = bd[cur.X + mv[q].X][cur.Y + mv[q].Y];
    if(val == -1) continue; // 벽
    cur.X += mv[q].X; cur.Y += mv[q].Y;
    for(int i = 0; i < 3; i++) swap(f[seq[q][i]], f[seq[q][i+1]]);
    if(val == 0) bd[cur.X][cur.Y] = f['D'];
    else{
      f['D'] = val;
      val = 0;
    }
    cout << f['U'] << '\n';
  }
}
