import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.StringTokenizer;

public class Main {
    static final int[][] D = {{1, 0}, {0, -1}, {-1, 0}, {0, 1}};
    boolean[][] board = new boolean[101][101];

    void curve(int x, int y, int d, int g) {
        board[x][y] = true;
        if (g == 0) return;

        Deque<Integer> deque = new ArrayDeque<>();
        deque.offerLast(d);
        for (int i = 0; i < g; i++) {
            Deque<Integer> copy = new ArrayDeque<>(deque);
            while (!copy.isEmpty()) {
                deque.offerLast((copy.pollLast() + 1) % 4);
            }
        }
        for (int e : deque) {
            x += D[e][0];
            y += D[e][1];
            board[x][y] = true;
        }
    }

    void solution() throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine());
        while (n-- > 0) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            int[] v = new int[4];
            for (int i = 0; i < 4; i++) v[i] = Integer.parseInt(st.nextToken());
            curve(v[0], v[1], v[2], v[3]);
        }
        int cnt = 0;
        for (int i = 0; i < 100; i++) {
            for (int j = 0; j < 100; j++) {
                if (board[i][j] & board[i + 1][j] & board[i][j + 1] & board[i + 1][j + 1]) cnt++;
            }
        }
        System.out.println(cnt);
    }

    public static void main(String[] args) throws Exception {
        new Main().solution();
    }
}
