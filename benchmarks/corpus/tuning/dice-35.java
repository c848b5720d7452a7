import java.io.*;
import java.util.*;

public class Main {
	static LinkedList<Integer> row = new LinkedList<>(Arrays.asList(0, 0, 0, 0));
	static LinkedList<Integer> col = new LinkedList<>(Arrays.asList(0, 0, 0, 0));
	static StreamTokenizer tk = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

	static int next() throws IOException {
		tk.nextToken();
		return (int) tk.nval;
	}

	static void setBottom(int v) {
		row.set(2, v);
		col.set(2, v);
	}

	public static void main(String[] args) throws IOException {
		int N = next(), M = next(), r = next(), c = next(), K = next();
		int[][] map = new int[N][M];
		for (int i = 0; i < N; i++)
			for (int j = 0; j < M; j++)
				map[i][j] = next();

		for (int t = 0; t < K; t++) {
			int op = next();
			if (op == 1 && c + 1 < M) { c++; row.addFirst(row.pollLast()); }
			else if (op == 2 && c > 0) { c--; row.addLast(row.pollFirst()); }
			else if (op == 3 && r > 0) { r--; col.addLast(col.pollFirst()); }
			else if (op == 4 && r + 1 < N) { r++; col.addFirst(col.pollLast()); }
			else continue;

			if (op < 3) {
				col.set(0, row.get(0));
				col.set(2, row.get(2));
			} else {
				row.set(0, col.get(0));
				row.set(2, col.get(2));
			}
			if (map[r][c] == 0) {
				map[r][c] = row.get(2);
				setBottom(0);
			} else {
				setBottom(map[r][c]);
				map[r][c] = 0;
			}
			System.out.println(row.get(0));
		}
	}
}
