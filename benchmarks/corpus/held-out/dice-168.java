import java.util.Scanner;

public class Main {
    static int[] dice = new int[7];
    // 현재 바닥면에서 동서북남으로 갔을 때의 바닥면
    static int[][] next = {
        {0, 0, 0, 0},
        {3, 4, 2, 5},
        {3, 4, 6, 1},
        {6, 1, 2, 5},
        {1, 6, 2, 5},
        {3, 4, 1, 6},
        {3, 4, 5, 2}
    };

    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        int n = kb.nextInt();
        int m = kb.nextInt();
        int x = kb.nextInt();
        int y = kb.nextInt();
        int k = kb.nextInt();
        int[][] map = new int[n][m];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < m; j++) map[i][j] = kb.nextInt();
        }
        int[] dx = {0, 0, -1, 1};
        int[] dy = {1, -1, 0, 0};
        int floor = 6;
        while (k > 0) {
            k--;
            int d = kb.nextInt() - 1;
            if (x + dx[d] < 0 || x + dx[d] >= n || y + dy[d] < 0 || y + dy[d] >= m) continue;
            x += dx[d];
            y += dy[d];
            floor = next[floor][d];
            if (map[x][y] == 0) map[x][y] = dice[floor];
            else {
                dice[floor] = map[x][y];
                map[x][y] = 0;
            }
            System.out.println(dice[7 - floor]);
        }
    }
}
