#include <stdio.h>
#include <queue>
using namespace std;

struct POS { int y, x; };
int n, m, k;
int mat[20][20];
int up_, down_, left_, right_, front_, back_;
queue<int> q;

int main() {
	POS p;
	scanf("%d %d %d %d %d", &n, &m, &p.x, &p.y, &k);
	for (int y = 0; y < n; ++y)
		for (int x = 0; x < m; ++x)
			scanf("%d", &mat[y][x]);
	for (int i = 0, v; i < k; ++i) {
		scanf("%d", &v);
		q.push(v);
	}
	while (!q.empty()) {
		int d = q.front(); q.pop();
		POS np = p;
		d == 1 ? np.x++ : d == 2 ? np.x-- : d == 3 ? np.y-- : np.y++;
		if (np.y < 0 || np.y >= n || np.x < 0 || np.x >= m) continue;
		p = np;
		int t = down_;
		if (d == 1) {
			down_ = right_; right_ = up_; up_ = left_; left_ = t;
		}
		if (d == 2) {
			down_ = left_; left_ = up_; up_ = right_; right_ = t;
		}
		if (d == 3) {
			down_ = back_; back_ = up_; up_ = front_; back_ = t;
		}
		if (d == 4) {
			down_ = front_; front_ = up_; up_ = back_; back_ = t;
		}
		if (mat[p.y][p.x] == 0) mat[p.y][p.x] = down_;
		else { down_ = mat[p.y][p.x]; mat[p.y][p.x] = 0; }
		printf("%d\n", up_);
	}
	return 0;
}
