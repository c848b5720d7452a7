#include <bits/stdc++.h>
#define X first
#define Y second
using namespace std;

int n, m, k;
int board[22][22];
pair<int,int> cur;
int dx[4] = {0,0,-1,1};
int dy[4] = {1,-1,0,0};
deque<int> h(4), v(4);

bool OOB(int a, int b){
  return a < 0 || a >= n || b < 0 || b >= m;
}

void spin(deque<int>& a, deque<int>& b, bool fw){
  if(fw){ a.push_front(a.back()); a.pop_back(); }
  else{ a.push_back(a.front()); a.pop_front(); }
  b[0] = a[0];
  b[2] = a[2];
}

int main(){
  ios::sync_with_stdio(0);
  cin.tie(0);
  cin >> n >> m >> cur.X >> cur.Y >> k;
  for(int i = 0; i < n; i++)
    for(int j = 0; j < m; j++) cin >> board[i][j];
  while(k--){
    int dir; cin >> dir; dir--;
    cur = {cur.X + dx[dir], cur.Y + dy[dir]};
    if(OOB(cur.X, cur.Y)) continue;
    if(dir < 2) spin(h, v, dir == 0);
    else spin(v, h, dir == 2);
    int& cell = board[cur.X][cur.Y];
    if(cell == 0) cell = h[2];
    else{
      h[2] = v[2] = cell;
      cell = 0;
    }
    cout << h[0] << '\n';
  }
}
