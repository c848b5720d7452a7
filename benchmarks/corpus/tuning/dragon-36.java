import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    static int[][] board = new int[101][101];
    static int[][] delta = {{1, 0}, {0, -1}, {-1, 0}, {0, 1}};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine());
        while (n-- > 0) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            int x = Integer.parseInt(st.nextToken());
            int y = Integer.parseInt(st.nextToken());
            int d = Integer.parseInt(st.nextToken());
            int g = Integer.parseInt(st.nextToken());

            int[][] p = new int[(1 << g) + 1][2];
            p[0][0] = x;
            p[0][1] = y;
            p[1][0] = p[0][0] + delta[d][0];
            p[1][1] = p[0][0] + delta[d][1];
            for (int e = 1; e < (1 << g); e *= 2) {
                for (int i = 1; i <= e; i++) {
                    p[e + i][0] = p[e][0] + p[e][1] - p[e - i][1];
                    p[e + i][1] = p[e][1] - p[e][0] + p[e - i][0];
                }
            }
            for (int[] q : p) board[q[1]][q[0]] = 1;
        }

        int answer = 0;
        for (int i = 0; i < 100; i++)
            for (int j = 0; j < 100; j++)
                if (board[i][j] + board[i + 1][j] + board[i][j + 1] + board[i + 1][j + 1] == 4) answer++;
        System.out.println(answer);
    }
}
