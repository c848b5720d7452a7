import java.util.ArrayList;
import java.util.Scanner;

public class Main {

	static int[][] map;
	static int[][] dir = { { 0, 1 }, { 1, 0 }, { 0, -1 }, { -1, 0 } };

	public static void main(String[] args) {
		Scanner scan = new Scanner(System.in);
		map = new int[101][101];
		int num = scan.nextInt();

		for (int i = 0; i < num; i++) {
			int col = scan.nextInt();
			int row = scan.nextInt();
			ArrayList<Integer> al = new ArrayList<Integer>();
			al.add(scan.nextInt());
			int gen = scan.nextInt();

			while (al.size() < (1 << gen)) {
				int size = al.size();
				for (int j = 1; j <= size; j++) {
					int nd = al.get(size - j) + 1;
					al.add(nd > 3 ? 0 : nd);
				}
			}

			map[row][col] = 1;
			for (int j = 0; j < al.size(); j++) {
				row += dir[al.get(j)][0];
				col += dir[al.get(j)][1];
				if (row >= 0 && col >= 0 && row < 101 && col < 101)
					map[row][col] = 1;
			}
		}

		int result = 0;
		for (int i = 0; i < 100; i++) {
			for (int j = 0; j < 100; j++) {
				int a = map[i][j];
				int b = map[i][j + 1];
				int c = map[i + 1][j];
				int d = map[i + 1][i + 1];
				if (a + b + c + d == 4)
					result++;
			}
		}
		System.out.println(result);
	}
}
