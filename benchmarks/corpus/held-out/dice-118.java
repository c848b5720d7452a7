import java.util.*;

class Main {
    static int[] row = new int[4]; // 서 위 동 아래
    static int[] col = new int[4]; // 북 위 남 아래

    static void shift(int[] a, int[] other, int by) {
        int[] old = a.clone();
        for (int i = 0; i < 4; i++) a[(i + by + 4) % 4] = old[i];
        other[1] = a[1];
        other[3] = a[3];
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int h = in.nextInt(), w = in.nextInt();
        int x = in.nextInt();
        int y = in.nextInt();
        int cnt = in.nextInt();
        int[][] field = new int[h][w];
        for (int[] line : field)
            for (int j = 0; j < w; j++) line[j] = in.nextInt();

        int[] dx = {0, 1, -1, 0, 0};
        int[] dy = {0, 0, 0, -1, 1};
        for (int t = 0; t < cnt; t++) {
            int d = in.nextInt();
            int xx = x + dx[d], yy = y + dy[d];
            if (xx < 0 || yy < 0 || xx >= w || yy >= h) continue;
            x = xx;
            y = yy;
            if (d <= 2) shift(row, col, dx[d]);
            else shift(col, row, dy[d]);
            if (field[y][x] != 0) {
                row[3] = col[3] = field[y][x];
                field[y][x] = 0;
            } else field[y][x] = row[3];
            System.out.println(row[1]);
        }
    }
}
