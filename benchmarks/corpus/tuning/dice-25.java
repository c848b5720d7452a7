import java.io.*;
import java.util.StringTokenizer;

public class Main {
    static int n, m, curY, curX;
    static int[][] map;
    static int[] w = new int[3];
    static int[] h = new int[4];

    static int toInt(StringTokenizer st) {
        return Integer.parseInt(st.nextToken());
    }

    static void process(int cmd) {
        int y = curY + (cmd == 4 ? 1 : cmd == 3 ? -1 : 0);
        int x = curX + (cmd == 1 ? 1 : cmd == 2 ? -1 : 0);
        curY = y;
        curX = x;
        if (y < 0 || x < 0 || y >= n || x >= m) return;

        if (cmd == 1) {
            int t = w[2];
            w = new int[]{h[3], w[0], w[1]};
            h[3] = t;
            h[1] = w[1];
        } else if (cmd == 2) {
            int t = w[0];
            w = new int[]{w[1], w[2], h[3]};
            h[3] = t;
            h[1] = w[1];
        } else {
            h = cmd == 3 ? new int[]{h[1], h[2], h[3], h[0]} : new int[]{h[3], h[0], h[1], h[2]};
            w[1] = h[1];
        }
        if (map[y][x] == 0) {
            map[y][x] = h[3];
        } else {
            h[3] = map[y][x];
            map[y][x] = 0;
        }
        System.out.println(h[1]);
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(in.readLine(), " ");
        n = toInt(st);
        m = toInt(st);
        curX = toInt(st);
        curY = toInt(st);
        map = new int[n][m];
        for (int i = 0; i < n; i++) {
            st = new StringTokenizer(in.readLine(), " ");
            for (int j = 0; j < m; j++) map[i][j] = toInt(st);
        }
        st = new StringTokenizer(in.readLine(), " ");
        while (st.hasMoreTokens()) process(toInt(st));
    }
}
