import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(reader.readLine());
        boolean[][] marked = new boolean[101][101];
        int[][] first = {{1, 0}, {0, -1}, {-1, 0}, {0, 1}};

        for (int i = 0; i < n; i++) {
            StringTokenizer t = new StringTokenizer(reader.readLine());
            int[][] p = new int[1025][2];
            p[0][0] = Integer.parseInt(t.nextToken());
            p[0][1] = Integer.parseInt(t.nextToken());
            int d = Integer.parseInt(t.nextToken());
            int g = Integer.parseInt(t.nextToken());
            p[1][0] = p[0][0] + first[d][0];
            p[1][1] = p[0][0] + first[d][1];

            int tail = 1;
            for (; g > 0; g--, tail *= 2) {
                for (int k = 1; k <= tail; k++) {
                    int diffX = p[tail - k][0] - p[tail][0];
                    int diffY = p[tail - k][1] - p[tail][1];
                    p[tail + k][0] = p[tail][0] - diffY;
                    p[tail + k][1] = p[tail][1] + diffX;
                }
            }
            for (int k = 0; k <= tail; k++) {
                marked[p[k][0]][p[k][1]] = true;
            }
        }

        int box = 0;
        for (int i = 0; i < 100; i++) {
            for (int j = 0; j < 100; j++) {
                boolean left = marked[i][j] && marked[i][j + 1];
                boolean right = marked[i + 1][j] && marked[i + 1][j + 1];
                if (left && right) box++;
            }
        }
        System.out.println(box);
    }
}
