import java.io.*;
import java.util.*;

public class Main {
    static int N, M, r, c, K;
    static int[][] map;
    static int[] dice = new int[7];
    static int[] dr = {0, 0, -1, 1};
    static int[] dc = {1, -1, 0, 0};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        N = Integer.parseInt(st.nextToken());
        M = Integer.parseInt(st.nextToken());
        r = Integer.parseInt(st.nextToken());
        c = Integer.parseInt(st.nextToken());
        K = Integer.parseInt(st.nextToken());
        map = new int[N][M];
        for (int i = 0; i < N; i++) {
            st = new StringTokenizer(br.readLine());
            for (int j = 0; j < M; j++) {
                map[i][j] = Integer.parseInt(st.nextToken());
            }
        }
        st = new StringTokenizer(br.readLine());
        while (K-- > 0) {
            move(Integer.parseInt(st.nextToken()) - 1);
        }
    }

    static void move(int d) {
        int nr = r + dr[d];
        int nc = c + dc[d];
        if (nr < 0 || nr >= N || nc < 0 || nc >= M) return;
        r = nr;
        c = nc;

        int tmp = dice[1];
        if (d == 0) { // 동
            dice[1] = dice[4];
            dice[4] = dice[6];
            dice[6] = dice[3];
            dice[3] = tmp;
        } else if (d == 1) { // 서
            dice[1] = dice[3];
            dice[3] = dice[6];
            dice[6] = dice[4];
            dice[4] = tmp;
        } else if (d == 2) { // 북
            dice[1] = dice[5];
            dice[5] = dice[6];
            dice[6] = dice[2];
            dice[2] = tmp;
        } else { // 남
            dice[1] = dice[2];
            dice[2] = dice[6];
            dice[6] = dice[4];
            dice[5] = tmp;
        }

        if (map[r][c] == 0) {
            map[r][c] = dice[6];
        } else {
            dice[6] = map[r][c];
        }
        System.out.println(dice[1]);
    }
}
