#include <iostream>
#include <cstring>
using namespace std;

class Game {
public:
    int height, width, cx, cy;
    int tile[20][20];
    int face[3][2]; // [축][방향] 0:상하 1:동서 2:북남

    Game(int h, int w, int y, int x) : height(h), width(w), cx(x), cy(y) {
        memset(face, 0, sizeof(face));
        for (int i = 0; i < h; i++)
            for (int j = 0; j < w; j++) cin >> tile[i][j];
    }

    void play(int cmd) {
        static const int mx[] = {1, -1, 0, 0};
        static const int my[] = {0, 0, -1, 1};
        int tx = cx + mx[cmd], ty = cy + my[cmd];
        if (tx < 0 || tx >= width) return;
        if (ty < 0 || ty >= height) return;
        cx = tx;
        cy = ty;

        int axis = cmd / 2 + 1, s = cmd % 2;
        int t = face[0][0];
        face[0][0] = face[axis][1 - s];
        face[axis][1 - s] = face[0][1];
        face[0][1] = face[axis][s];
        face[axis][s] = t;

        if (tile[cy][cx] == 0) {
            tile[cy][cx] = face[0][1];
        } else {
            face[0][1] = tile[cy][cx];
            tile[cy][cx] = 0;
        }
        cout << face[0][0] << "\n";
    }
};

int main() {
    int n, m, x, y, k;
    cin >> n >> m >> x >> y >> k;
    Game game(n, m, y, x);
    for (int i = 0; i < k; i++) {
        int cmd;
        cin >> cmd;
        game.play(cmd - 1);
    }
}
