import java.util.Scanner;

public class Main {
	static class Dice {
		int top, bottom, east, west, north, south;

		void east() { int t = top; top = west; west = bottom; bottom = east; east = t; }
		void west() { int t = top; top = east; east = bottom; bottom = west; west = t; }
		void north() { int t = top; top = south; south = bottom; bottom = north; north = t; }
		void south() { int t = top; top = north; north = bottom; bottom = south; south = t; }
	}

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		int n = sc.nextInt();
		int m = sc.nextInt();
		int x = sc.nextInt();
		int y = sc.nextInt();
		int k = sc.nextInt();
		int[][] board = new int[n][m];
		for (int i = 0; i < n; i++)
			for (int j = 0; j < m; j++)
				board[i][j] = sc.nextInt();

		Dice dice = new Dice();
		for (int i = 0; i < k; i++) {
			int order = sc.nextInt();
			if (order == 1 && y < m - 1) {
				y++;
				dice.east();
			} else if (order == 2 && y > 0) {
				y--;
				dice.west();
			} else if (order == 3 && x > 0) {
				x--;
				dice.north();
			} else if (order == 4 && x < n - 1) {
				x++;
				dice.south();
			} else {
				continue;
			}

			if (board[x][y] == 0) {
				board[x][y] = dice.bottom;
				dice.bottom = 0;
			} else {
				dice.bottom = board[x][y];
				board[x][y] = 0;
			}
			System.out.println(dice.top);
		}
		sc.close();
	}
}
