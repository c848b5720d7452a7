import java.util.*;

public class Main {
	static int[] dx = {1, 0, -1, 0};
	static int[] dy = {0, -1, 0, 1};
	static boolean[][] check = new boolean[101][101];

	public static LinkedList<Integer> makeDir(int d, int g) {
		LinkedList<Integer> list = new LinkedList<>();
		list.add(d);
		for (int i = 1; i < g; i++) {
			Deque<Integer> dq = new ArrayDeque<>(list);
			while (!dq.isEmpty()) {
				list.add((dq.pollLast() + 1) % 4);
			}
		}
		System.out.println(list);
		return list;
	}

	public static void main(String[] args) {
		Scanner s = new Scanner(System.in);
		int n = s.nextInt();
		int[][] input = new int[n][4];
		for (int i = 0; i < n; i++)
			for (int j = 0; j < 4; j++)
				input[i][j] = s.nextInt();

		for (int[] c : input) {
			int x = c[0], y = c[1];
			check[x][y] = true;
			for (int d : makeDir(c[2], c[3])) {
				x += dx[d];
				y += dy[d];
				check[x][y] = true;
			}
		}

		int ans = 0;
		for (int i = 0; i <= 99; i++)
			for (int j = 0; j <= 99; j++)
				if (check[i][j] && check[i][j + 1] && check[i + 1][j] && check[i + 1][j + 1])
					ans += 1;
		System.out.println(ans);
	}
}
