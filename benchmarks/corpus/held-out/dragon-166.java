import java.util.Scanner;

public class Main {
	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		int n = sc.nextInt();
		int[][] board = new int[101][101];

		int[] next = new int[4];
		next[0] = 1;
		next[1] = 2;
		next[2] = 3;
		next[3] = 1;
		int[][] delta = { { 1, 0 }, { 0, -1 }, { -1, 0 }, { 0, 1 } };

		for (int t = 0; t < n; t++) {
			int x = sc.nextInt();
			int y = sc.nextInt();
			int[] dirs = new int[1024];
			dirs[0] = sc.nextInt();
			int g = sc.nextInt();
			int len = 1;
			for (int k = 0; k < g; k++) {
				for (int i = 0; i < len; i++)
					dirs[len + i] = next[dirs[len - 1 - i]];
				len *= 2;
			}
			board[x][y] = 1;
			for (int i = 0; i < len; i++) {
				x += delta[dirs[i]][0];
				y += delta[dirs[i]][1];
				board[x][y] = 1;
			}
		}

		int cnt = 0;
		for (int i = 0; i < 100; i++)
			for (int j = 0; j < 100; j++)
				if (board[i][j] + board[i + 1][j] + board[i][j + 1] + board[i + 1][j + 1] == 4)
					cnt++;
		System.out.println(cnt);
		sc.close();
	}
}
