#include <iostream>
#include <deque>
using namespace std;

int arr[101][101];
int moveX[4] = { 1,0,-1,0 };
int moveY[4] = { 0,-1,0,1 };

int nextDir(int d) {
	return (d + 3) % 4;
}

void paint(int x, int y, deque<int>& dq) {
	while (!dq.empty()) {
		x += moveX[dq.front()];
		y += moveY[dq.front()];
		dq.pop_front();
		if (x < 0 || y < 0 || x > 100 || y > 100) continue;
		arr[y][x] = 1;
	}
}

int main() {
	int num;
	cin >> num;
	for (int i = 0; i < num; i++) {
		int x, y, d, g;
		cin >> x >> y >> d >> g;
		deque<int> dq;
		dq.push_back(d);
		for (int j = 0; j < g; j++) {
			deque<int> tmp = dq;
			while (!tmp.empty()) {
				dq.push_back(nextDir(tmp.back()));
				tmp.pop_back();
			}
		}
		paint(x, y, dq);
	}
	int result = 0;
	for (int i = 0; i < 100; i++) {
		for (int j = 0; j < 100; j++) {
			int sum = arr[i][j] + arr[i][j + 1] + arr[i + 1][j] + arr[i + 1][j + 1];
			if (sum == 4) result++;
		}
	}
	cout << result << endl;
}
