import java.util.Scanner;

class Cube {
    int up, down, left, right, front, back;

    void roll(int dir) {
        int u = up, d = down;
        if (dir == 1) {
            up = left;
            down = right;
            left = d;
            right = u;
        } else if (dir == 2) {
            up = right;
            down = left;
            right = d;
            left = u;
        } else if (dir == 3) {
            up = front;
            down = back;
            front = down;
            back = u;
        } else {
            up = back;
            down = front;
            back = down;
            front = u;
        }
    }
}

public class Main {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int n = s.nextInt(), m = s.nextInt(), x = s.nextInt(), y = s.nextInt(), k = s.nextInt();
        int[][] land = new int[n][m];
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++) land[i][j] = s.nextInt();
        int[][] go = {{0, 0}, {0, 1}, {0, -1}, {-1, 0}, {1, 0}};
        Cube cube = new Cube();
        for (int i = 0; i < k; i++) {
            int dir = s.nextInt();
            int tx = x + go[dir][0], ty = y + go[dir][1];
            if (0 <= tx && tx < n && 0 <= ty && ty < m) {
                cube.roll(dir);
                if (land[tx][ty] == 0) {
                    land[tx][ty] = cube.down;
                } else {
                    cube.down = land[tx][ty];
                    land[tx][ty] = 0;
                }
                System.out.println(cube.up);
                x = tx;
                y = ty;
            }
        }
    }
}
