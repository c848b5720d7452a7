import java.util.*;

public class Main {
	static int[] dirX = {1, 0, -1, 0};
	static int[] dirY = {0, 1, 0, -1};
	static boolean[][] arr;
	static int curX, curY;

	static void step(int d) {
		curX += dirX[d];
		curY += dirY[d];
		arr[curY][curX] = true;
	}

	static void dfs(List<Integer> before, int now, int goal) {
		if (now == goal)
			return;
		List<Integer> after = new ArrayList<>(before);
		ListIterator<Integer> it = before.listIterator(before.size());
		while (it.hasPrevious()) {
			int d = (it.previous() + 1) % 4;
			step(d);
			after.add(d);
		}
		dfs(after, now + 1, goal);
	}

	static boolean isSquare(int y, int x) {
		if (!arr[y][x]) return false;
		if (!arr[y][x + 1]) return false;
		if (!arr[y + 1][x]) return false;
		if (!arr[y + 1][x]) return false;
		return true;
	}

	public static void main(String[] args) {
		Scanner scan = new Scanner(System.in);
		arr = new boolean[101][101];
		int tc = scan.nextInt();
		for (int i = 0; i < tc; i++) {
			curX = scan.nextInt();
			curY = scan.nextInt();
			int d = scan.nextInt();
			int g = scan.nextInt();
			arr[curY][curX] = true;
			step(d);
			dfs(Collections.singletonList(d), 0, g);
		}
		int sum = 0;
		for (int y = 0; y < 100; y++)
			for (int x = 0; x < 100; x++)
				if (isSquare(y, x))
					sum++;
		System.out.println(sum);
	}
}
