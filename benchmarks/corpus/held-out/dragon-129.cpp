#include <iostream>
#include <vector>
using namespace std;

struct Point {
	int x, y;
	Point(int x, int y) : x(x), y(y) {}
};

bool used[101][101];

// base 기준 시계방향 회전
Point rotateCW(Point p, Point base) {
	return Point(base.x - (p.y - base.y), base.y + (p.x - base.x));
}

int main() {
	int T;
	cin >> T;
	while (T--) {
		int x, y, d, g;
		cin >> x >> y >> d >> g;
		vector<Point> pts;
		pts.push_back(Point(x, y));
		if (d == 0) pts.push_back(Point(x + 1, y));
		else if (d == 1) pts.push_back(Point(x, y - 1));
		else if (d == 2) pts.push_back(Point(x - 1, y));
		else pts.push_back(Point(x, y + 1));

		for (int i = 0; i < g; i++) {
			int last = pts.size() - 1;
			for (int j = last - 1; j >= 0; j--) {
				pts.push_back(rotateCW(pts[j], pts.back()));
			}
		}
		for (Point p : pts) {
			if (p.x < 0 || p.x > 100 || p.y < 0 || p.y > 100) continue;
			used[p.y][p.x] = true;
		}
	}
	int count = 0;
	for (int i = 1; i <= 100; i++)
		for (int j = 1; j <= 100; j++)
			if (used[i][j] && used[i - 1][j] && used[i][j - 1] && used[i - 1][j - 1])
				count++;
	cout << count;
}
