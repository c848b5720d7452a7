import java.util.*;
import java.io.*;

class Main {
    static int[] base = new int[1 << 10];
    static boolean[][] dot = new boolean[101][101];

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));

        for (int g = 0; g < 10; g++) {
            int half = 1 << g;
            for (int l = half - 1, r = half; l >= 0; l--, r++) base[r] = base[l] + 1;
        }

        int n = Integer.parseInt(br.readLine());
        for (int i = 0; i < n; i++) {
            int[] in = Arrays.stream(br.readLine().split(" ")).mapToInt(Integer::parseInt).toArray();
            int x = in[0], y = in[1];
            for (int k = 0; k < (1 << in[3]); k++) {
                switch ((base[k] + in[2]) % 4) {
                    case 0: x++; break;
                    case 1: y--; break;
                    case 2: x--; break;
                    default: y++;
                }
                dot[y][x] = true;
            }
        }

        int total = 0;
        for (int y = 1; y <= 100; y++) {
            for (int x = 1; x <= 100; x++) {
                if (dot[y - 1][x - 1] && dot[y - 1][x] && dot[y][x - 1] && dot[y][x]) total++;
            }
        }
        bw.write(total + "\n");
        bw.flush();
    }
}
