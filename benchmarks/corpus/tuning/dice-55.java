import java.util.*;

public class Main {
    static int[] dice = {0, 0, 0, 0, 0, 0};
    static int[][] order = {
            {2, 1, 5, 0, 4, 3},
            {3, 1, 0, 5, 4, 2},
            {1, 5, 2, 3, 0, 4},
            {4, 0, 2, 3, 5, 1}
    };

    static void rotate(int dir) {
        int[] before = dice;
        for (int i = 0; i < 6; i++) {
            dice[order[dir][i]] = before[i];
        }
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int n = input.nextInt();
        int m = input.nextInt();
        int x = input.nextInt();
        int y = input.nextInt();
        int k = input.nextInt();
        int[][] graph = new int[20][20];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < m; j++) {
                graph[i][j] = input.nextInt();
            }
        }
        int[] dx = {0, 0, -1, 1}, dy = {1, -1, 0, 0};
        List<Integer> result = new ArrayList<>();
        for (int i = 0; i < k; i++) {
            int dir = input.nextInt() - 1;
            int nx = x + dx[dir];
            int ny = y + dy[dir];
            if (nx < 0 || nx >= m) continue;
            if (ny < 0 || ny >= n) continue;
            rotate(dir);
            if (graph[nx][ny] == 0) {
                graph[nx][ny] = dice[5];
            } else {
                dice[5] = graph[nx][ny];
                graph[nx][ny] = 0;
            }
            result.add(dice[0]);
            x = nx;
            y = ny;
        }
        result.forEach(System.out::println);
    }
}
