import java.util.HashMap;
import java.util.Map;
import java.util.Scanner;

public class Main {
	static Map<Integer, Integer> dice = new HashMap<>();

	static void change(int a, int b, int c, int d) {
		int save = dice.get(a);
		dice.put(a, dice.get(b));
		dice.put(b, dice.get(c));
		dice.put(c, dice.get(d));
		dice.put(d, save);
	}

	public static void main(String[] args) {
		Scanner kb = new Scanner(System.in);
		int n = kb.nextInt(), m = kb.nextInt();
		int x = kb.nextInt() + 1, y = kb.nextInt() + 1;
		int k = kb.nextInt();
		int[][] board = new int[n + 2][m + 2];
		for (int i = 1; i <= n; i++)
			for (int j = 1; j <= m; j++)
				board[i][j] = kb.nextInt();
		for (int i = 1; i <= 6; i++)
			dice.put(i, i);

		int[] dx = { 0, 0, 0, -1, 1 };
		int[] dy = { 0, 1, -1, 0, 0 };
		for (int i = 1; i <= k; i++) {
			int c = kb.nextInt();
			int nx = x + dx[c], ny = y + dy[c];
			if (nx >= 1 && nx <= n && ny >= 1 && ny <= m) {
				x = nx;
				y = ny;
				if (c == 1) change(1, 4, 6, 3);
				else if (c == 2) change(1, 3, 6, 4);
				else if (c == 3) change(1, 5, 6, 2);
				else change(1, 2, 6, 5);
				if (board[x][y] == 0) board[x][y] = dice.get(6);
				else {
					dice.put(6, board[x][y]);
					board[x][y] = 0;
				}
			}
			System.out.println(dice.get(1));
		}
	}
}
