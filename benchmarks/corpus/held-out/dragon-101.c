#include <stdio.h>

int stack[1 << 21], top = -1;
char board[101][101];
int dx[4] = { 1, 0, -1, 0 };
int dy[4] = { 0, -1, 0, 1 };
int x, y;

void push(int d) {
	stack[++top] = d;
	x += dx[d];
	y += dy[d];
	if (x >= 0 && x <= 100 && y >= 0 && y <= 100) board[y][x] = 1;
}

int main() {
	int N, d, g;
	int ans = 0;
	scanf("%d", &N);
	for (int i = 0; i < N; i++) {
		scanf("%d %d %d %d", &x, &y, &d, &g);
		board[y][x] = 1;
		push(d);
		for (int j = 0; j < g; j++) {
			for (int k = top; k >= 0; k--) {
				push((stack[k] + 1) % 4);
			}
		}
	}
	for (int i = 0; i < 100; i++) {
		for (int j = 0; j < 100; j++) {
			if (board[i][j] + board[i][j + 1] + board[i + 1][j] + board[i + 1][j + 1] == 4) ans++;
		}
	}
	printf("%d", ans);
	return 0;
}
