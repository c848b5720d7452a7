import java.io.*;
import java.util.*;

public class Main {
    int n, m, x, y;
    int[][] map;
    int[] dice = new int[6];

    void run() throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int[] info = parse(br.readLine());
        n = info[0];
        m = info[1];
        x = info[2];
        y = info[3];
        map = new int[n][];
        for (int i = 0; i < n; i++) map[i] = parse(br.readLine());

        for (int cmd : parse(br.readLine())) {
            int nx = x, ny = y;
            int[] after = null;
            switch (cmd) {
                case 1:
                    ny++;
                    after = new int[]{dice[3], dice[1], dice[0], dice[5], dice[4], dice[2]};
                    break;
                case 2:
                    ny--;
                    after = new int[]{dice[2], dice[1], dice[5], dice[0], dice[4], dice[3]};
                case 3:
                    nx--;
                    after = new int[]{dice[4], dice[0], dice[2], dice[3], dice[5], dice[1]};
                    break;
                case 4:
                    nx++;
                    after = new int[]{dice[1], dice[5], dice[2], dice[3], dice[0], dice[4]};
                    break;
            }
            if (nx < 0 || ny < 0 || nx > n - 1 || ny > m - 1) continue;
            x = nx;
            y = ny;
            dice = after;
            if (map[x][y] == 0) map[x][y] = dice[5];
            else {
                dice[5] = map[x][y];
                map[x][y] = 0;
            }
            System.out.println(Arrays.toString(dice));
            System.out.println(dice[0]);
        }
    }

    int[] parse(String line) {
        StringTokenizer st = new StringTokenizer(line);
        int[] ret = new int[st.countTokens()];
        for (int i = 0; i < ret.length; i++) ret[i] = Integer.parseInt(st.nextToken());
        return ret;
    }

    public static void main(String[] args) throws IOException {
        new Main().run();
    }
}
