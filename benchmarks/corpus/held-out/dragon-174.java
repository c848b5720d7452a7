import java.io.*;
import java.util.*;

/**
 * 백준 15685 드래곤 커브
 * 구현, 시뮬레이션
 */
public class Main {
    static List<List<Integer>> memo = new ArrayList<>();

    static void prepare() {
        memo.add(Arrays.asList(0));
        for (int g = 1; g <= 10; g++) {
            List<Integer> prev = memo.get(g - 1);
            List<Integer> now = new ArrayList<>(prev);
            for (int i = prev.size() - 1; i >= 0; i--) now.add(prev.get(i) + 1);
            memo.add(now);
        }
    }

    public static void main(String[] args) throws IOException {
        prepare();
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int[] di = {0, -1, 0, 1};
        int[] dj = {1, 0, -1, 0};
        boolean[][] v = new boolean[102][102];
        int maxI = 0, maxJ = 0;

        int N = Integer.parseInt(br.readLine());
        for (int k = 0; k < N; k++) {
            String[] line = br.readLine().split(" ");
            int j = Integer.parseInt(line[0]);
            int i = Integer.parseInt(line[1]);
            int d = Integer.parseInt(line[2]);
            v[i][j] = true;
            for (int t : memo.get(Integer.parseInt(line[3]))) {
                i += di[(t + d) % 4];
                j += dj[(t + d) % 4];
                v[i][j] = true;
                maxI = Math.max(maxI, i);
                maxJ = Math.max(maxJ, j);
            }
        }

        int cnt = 0;
        for (int i = 0; i <= maxI; i++) {
            for (int j = 0; j <= maxI; j++) {
                if (v[i][j] && v[i][j + 1] && v[i + 1][j] && v[i + 1][j + 1]) cnt++;
            }
        }
        System.out.println(cnt);
    }
}
