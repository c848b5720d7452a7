#include <cstdio>
#include <vector>
using namespace std;

struct Seg { int x, y, d; };
const int MX[4] = {1, 0, -1, 0};
const int MY[4] = {0, -1, 0, 1};
bool on[101][101];

int main() {
	int n;
	scanf("%d", &n);
	while (n--) {
		Seg first;
		int g;
		scanf("%d %d %d %d", &first.x, &first.y, &first.d, &g);
		vector<Seg> segs = {first};
		for (; g; g--) {
			for (int i = segs.size() - 1; i >= 0; i--) {
				Seg t = segs.back();
				segs.push_back({t.x + MX[t.d], t.y + MY[t.d], (segs[i].d + 1) % 4});
			}
		}
		for (const Seg &s : segs) {
			on[s.y][s.x] = true;
		}
	}
	int cnt = 0;
	for (int i = 1; i < 100; i++)
		for (int j = 1; j < 100; j++)
			cnt += on[i][j] && on[i][j + 1] && on[i + 1][j] && on[i + 1][j + 1];
	printf("%d", cnt);
}
