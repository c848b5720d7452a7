import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int[] dx = {1, 0, -1, 0};
        int[] dy = {0, -1, 0, 1};
        // 다음 세대에서의 방향
        int[] next = new int[4];
        next[0] = 1;
        next[1] = 2;
        next[2] = 3;
        next[3] = 2;

        int[][] arr = new int[101][101];
        int t = in.nextInt();
        for (int tc = 1; tc <= t; tc++) {
            int x = in.nextInt();
            int y = in.nextInt();
            int[] cur = {in.nextInt()};
            int g = in.nextInt();
            for (int i = 0; i < g; i++) {
                int[] temp = new int[cur.length * 2];
                for (int j = 0; j < cur.length; j++) {
                    temp[j] = cur[j];
                    temp[temp.length - 1 - j] = next[cur[j]];
                }
                cur = temp;
            }
            arr[y][x] = 1;
            for (int i = 0; i < cur.length; i++) {
                x = x + dx[cur[i]];
                y = y + dy[cur[i]];
                arr[y][x] = 1;
            }
        }
        int result = 0;
        for (int i = 0; i < 100; i++) {
            for (int j = 0; j < 100; j++) {
                if (arr[i][j] == 1 && arr[i + 1][j] == 1 && arr[i][j + 1] == 1 && arr[i + 1][j + 1] == 1) {
                    result++;
                }
            }
        }
        System.out.println(result);
        in.close();
    }
}
