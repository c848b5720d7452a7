#include <iostream>
using namespace std;

typedef struct {
	int r, c;
	int s[6]; // 0 밑 1 위 2 앞 3 뒤 4 왼 5 오
} DICE;

DICE D;
int n, m, k, T[20][20];
int rr[] = { 0,0,-1,1 }, cc[] = { 1,-1,0,0 };

void process(int d) {
	D.r += rr[d];
	D.c += cc[d];
	if (D.r < 0 || D.c < 0 || D.r >= n || D.c >= m) {
		D.r -= rr[d];
		D.c -= rr[d];
		return;
	}
	DICE o = D;
	switch (d) {
	case 0:
		D.s[0] = o.s[5]; D.s[5] = o.s[1]; D.s[1] = o.s[4]; D.s[4] = o.s[0]; break;
	case 1:
		D.s[0] = o.s[4]; D.s[4] = o.s[1]; D.s[1] = o.s[5]; D.s[5] = o.s[0]; break;
	case 2:
		D.s[0] = o.s[3]; D.s[3] = o.s[1]; D.s[1] = o.s[2]; D.s[2] = o.s[0]; break;
	case 3:
		D.s[0] = o.s[2]; D.s[2] = o.s[1]; D.s[1] = o.s[3]; D.s[3] = o.s[2]; break;
	}
	if (T[D.r][D.c]) {
		D.s[0] = T[D.r][D.c];
		T[D.r][D.c] = 0;
	}
	else T[D.r][D.c] = D.s[0];
	cout << D.s[1] << '\n';
}

int main() {
	cin >> n >> m >> D.r >> D.c >> k;
	for (int i = 0; i < n; i++) for (int j = 0; j < m; j++) cin >> T[i][j];
	for (int i = 0, d; i < k; i++) {
		cin >> d;
		process(d - 1);
	}
}
