import java.io.*;
import java.util.*;

public class Main {
	static class Curve {
		int r, c, d, g;

		Curve(int r, int c, int d, int g) {
			this.r = r;
			this.c = c;
			this.d = d;
			this.g = g;
		}
	}

	static int[][] deltas = { { 0, 1 }, { -1, 0 }, { 0, -1 }, { 1, 0 } };
	static boolean[][] grid = new boolean[101][101];

	static boolean isIn(int r, int c) {
		return r >= 0 && r <= 100 && c >= 0 && c <= 100;
	}

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		int N = Integer.parseInt(br.readLine());
		Queue<Curve> q = new LinkedList<>();
		for (int i = 0; i < N; i++) {
			StringTokenizer st = new StringTokenizer(br.readLine(), " ");
			int x = Integer.parseInt(st.nextToken());
			int y = Integer.parseInt(st.nextToken());
			q.offer(new Curve(x, y, Integer.parseInt(st.nextToken()), Integer.parseInt(st.nextToken())));
		}
		while (!q.isEmpty()) {
			Curve cur = q.poll();
			int[] dirs = new int[1 << cur.g];
			int idx = 0;
			dirs[idx++] = cur.d;
			while (idx < dirs.length)
				for (int i = idx - 1; i >= 0; i--) dirs[idx++] = (dirs[i] + 1) % 4;
			grid[cur.r][cur.c] = true;
			for (int d : dirs) {
				cur.r += deltas[d][0];
				cur.c += deltas[d][1];
				if (isIn(cur.r, cur.c)) grid[cur.r][cur.c] = true;
			}
		}
		int ans = 0;
		for (int r = 0; r < 100; r++)
			for (int c = 0; c < 100; c++)
				if (grid[r][c] && grid[r][c + 1] && grid[r + 1][c] && grid[r + 1][c + 1]) ans++;
		System.out.println(ans);
	}
}
