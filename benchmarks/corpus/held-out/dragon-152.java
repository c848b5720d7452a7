import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.LinkedList;
import java.util.StringTokenizer;

public class Main {
	static class Dragon {
		int r, c, d, g;

		Dragon(int r, int c, int d, int g) {
			this.r = r;
			this.c = c;
			this.d = d;
			this.g = g;
		}
	}

	static int N;
	static int[][] map;
	static int[] dr = { 0, -1, 0, 1 }; // 우 상 좌 하
	static int[] dc = { 1, 0, -1, 0 };

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		N = Integer.parseInt(br.readLine());
		map = new int[101][101];
		for (int i = 0; i < N; i++) {
			StringTokenizer st = new StringTokenizer(br.readLine(), " ");
			int x = Integer.parseInt(st.nextToken());
			int y = Integer.parseInt(st.nextToken());
			int d = Integer.parseInt(st.nextToken());
			int g = Integer.parseInt(st.nextToken());
			go(new Dragon(x, y, d, g));
		}
		int cnt = 0;
		for (int r = 0; r < 100; r++) {
			for (int c = 0; c < 100; c++) {
				if (map[r][c] == 0) continue;
				if (map[r + 1][c] == 1 && map[r][c + 1] == 1 && map[r + 1][c + 1] == 1) cnt++;
			}
		}
		System.out.println(cnt);
	} // end of main

	static void go(Dragon dg) {
		LinkedList<Integer> q = new LinkedList<>();
		q.add(dg.d);
		for (int gen = 1; gen < dg.g; gen++) {
			LinkedList<Integer> add = new LinkedList<>();
			for (int v : q) add.addFirst((v + 1) % 4);
			q.addAll(add);
		}
		int r = dg.r, c = dg.c;
		map[r][c] = 1;
		while (!q.isEmpty()) {
			int v = q.poll();
			r += dr[v];
			c += dc[v];
			if (r >= 0 && r < 101 && c >= 0 && c < 101) map[r][c] = 1;
		}
	}
}
