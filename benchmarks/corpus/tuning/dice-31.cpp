#include <iostream>
using namespace std;

int dice[4][3] = {
	{0, 2, 0},
	{4, 1, 3},
	{0, 5, 0},
	{0, 6, 0}
};
int zido[20][20];
int n, m, x, y, k;

void update() {
	if (zido[x][y] == 0)
		zido[x][y] = dice[3][1];
	else
		dice[3][1] = zido[x][y];
	cout << dice[1][1] << "\n";
}

int main() {
	cin >> n >> m >> x >> y >> k;
	for (int i = 0; i < n; i++)
		for (int j = 0; j < m; j++)
			cin >> zido[i][j];
	int order;
	while (cin >> order) {
		int temp = dice[1][1];
		if (order == 1 && y != m - 1) { //동쪽
			dice[1][1] = dice[1][0]; dice[1][0] = dice[3][1];
			dice[3][1] = dice[1][2]; dice[1][2] = temp;
			y++; update();
		}
		else if (order == 2 && y != 0) { //서쪽
			dice[1][1] = dice[1][2]; dice[1][2] = dice[3][1];
			dice[3][1] = dice[1][0]; dice[1][0] = temp;
			y--; update();
		}
		else if (order == 3 && x != 0) { //북쪽
			dice[1][1] = dice[2][1]; dice[2][1] = dice[3][1];
			dice[3][1] = dice[0][1]; dice[0][1] = temp;
			x--; update();
		}
		else if (order == 4 && x != n - 1) { //남쪽
			dice[1][1] = dice[0][1]; dice[0][1] = dice[3][1];
			dice[3][1] = dice[2][1]; dice[2][1] = temp;
			x++; update();
		}
	}
}
