import java.util.Scanner;
import java.util.Vector;

public class Main {

	static int[][] map;
	static int dx[] = { 1, 0, -1, 0 };
	static int dy[] = { 0, -1, 0, 1 };

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		int T = sc.nextInt();

		for (int tc = 1; tc <= T; tc++) {
			map = new int[101][101];
			Vector<Integer> v = new Vector<Integer>();
			int x = sc.nextInt();
			int y = sc.nextInt();
			v.add(sc.nextInt());
			int g = sc.nextInt();

			for (int i = 0; i < g; i++) {
				int top = v.size() - 1;
				for (int j = top; j >= 0; j--) {
					int nd = v.get(j) + 1;
					v.add(nd > 3 ? 0 : nd);
				}
			}

			map[y][x]++;
			for (int i = 0; i < v.size(); i++) {
				x = x + dx[v.get(i)];
				y = y + dy[v.get(i)];
				map[y][x]++;
			}
		}

		int result = 0;
		for (int i = 0; i < 100; i++) {
			for (int j = 0; j < 100; j++) {
				if (map[i][j] != 0 && map[i + 1][j] != 0 && map[i][j + 1] != 0 && map[i + 1][j + 1] != 0) {
					result++;
				}
			}
		}
		System.out.println(result);
	}
}
