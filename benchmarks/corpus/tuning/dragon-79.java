import java.io.*;
import java.util.*;

public class Main {

	static final int LEN = 100;
	static boolean[][] visited;
	static int[] dr = {0, -1, 0, 1}; // 우 상 좌 하
	static int[] dc = {1, 0, -1, 0};

	public static void main(String[] args) throws Exception {
		BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
		int N = Integer.parseInt(in.readLine().trim());
		visited = new boolean[LEN][LEN];
		for (int i = 0; i < N; i++) {
			String[] s = in.readLine().split(" ");
			draw(Integer.parseInt(s[1]), Integer.parseInt(s[0]), Integer.parseInt(s[2]), Integer.parseInt(s[3]));
		}
		System.out.println(count());
	}

	private static void draw(int r, int c, int d, int g) {
		List<Integer> dirs = new ArrayList<>();
		dirs.add(d);
		while (g-- > 0) {
			Stack<Integer> stack = new Stack<>();
			stack.addAll(dirs);
			while (!stack.isEmpty()) dirs.add((stack.pop() + 1) % 4);
		}
		visited[r][c] = true;
		for (int k : dirs) {
			r += dr[k];
			c += dc[k];
			visited[r][c] = true;
		}
	}

	private static int count() {
		int res = 0;
		for (int r = 0; r < LEN - 1; r++) {
			for (int c = 0; c < LEN - 1; c++) {
				if (visited[r][c] && visited[r + 1][c] && visited[r][c + 1] && visited[r + 1][c + 1]) res++;
			}
		}
		return res;
	}
}
