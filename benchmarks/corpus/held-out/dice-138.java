import java.util.*;
import java.io.*;

public class Main {

	static int N, M, x, y, K;
	static int[][] map;
	static int[] dice;
	static int[][] deltas = { { 0, 1 }, { 0, -1 }, { -1, 0 }, { 1, 0 } };

	public static void main(String[] args) throws Exception {
		Scanner sc = new Scanner(new BufferedInputStream(System.in));
		N = sc.nextInt(); M = sc.nextInt();
		x = sc.nextInt(); y = sc.nextInt();
		K = sc.nextInt();
		map = new int[N][M];
		dice = new int[6];
		for (int r = 0; r < N; r++)
			for (int c = 0; c < M; c++)
				map[r][c] = sc.nextInt();

		Queue<Integer> q = new LinkedList<>();
		for (int i = 0; i < K; i++) q.offer(sc.nextInt() - 1);

		while (!q.isEmpty()) {
			int d = q.poll();
			int nx = x + deltas[d][0];
			int ny = y + deltas[d][1];
			if (isIn(nx, ny)) {
				x = nx;
				y = ny;
				rolling(d);
				copy();
				System.out.println(dice[0]);
			}
		}
	} // end of main

	private static void copy() {
		int v = map[x][y];
		map[x][y] = v == 0 ? dice[5] : 0;
		if (v != 0) dice[5] = v;
	}

	private static void rolling(int d) {
		int[] pre = dice;
		if (d == 0) {
			dice[0] = pre[3]; dice[2] = pre[0]; dice[3] = pre[5]; dice[5] = pre[2];
		} else if (d == 1) {
			dice[0] = pre[2]; dice[2] = pre[5]; dice[3] = pre[0]; dice[5] = pre[3];
		} else if (d == 2) {
			dice[0] = pre[4]; dice[1] = pre[0]; dice[4] = pre[5]; dice[5] = pre[1];
		} else {
			dice[0] = pre[1]; dice[1] = pre[5]; dice[4] = pre[0]; dice[5] = pre[4];
		}
	}

	private static boolean isIn(int r, int c) {
		return r >= 0 && c >= 0 && r <= N && c <= M;
	}
}
