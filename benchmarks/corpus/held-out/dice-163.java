import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

/**
 * 백준 14499 주사위 굴리기
 *   0
 * 1 2 3
 *   4
 *   5
 */
public class Main {
	static BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
	static StringTokenizer tokens;
	static int[] D = new int[6];

	static int read() throws Exception {
		while (tokens == null || !tokens.hasMoreTokens())
			tokens = new StringTokenizer(in.readLine());
		return Integer.parseInt(tokens.nextToken());
	}

	static void toRight() {
		int t = D[3];
		D[3] = D[2];
		D[2] = D[1];
		D[1] = D[4];
		D[5] = t;
	}

	static void toLeft() {
		int t = D[1];
		D[1] = D[2];
		D[2] = D[3];
		D[3] = D[5];
		D[5] = t;
	}

	static void toUp() {
		int t = D[0];
		D[0] = D[2];
		D[2] = D[4];
		D[4] = D[5];
		D[5] = t;
	}

	static void toDown() {
		int t = D[5];
		D[5] = D[4];
		D[4] = D[2];
		D[2] = D[0];
		D[0] = t;
	}

	public static void main(String[] args) throws Exception {
		int R = read(), C = read(), y = read(), x = read(), K = read();
		int[][] A = new int[R][C];
		for (int i = 0; i < R; i++)
			for (int j = 0; j < C; j++)
				A[i][j] = read();
		StringBuffer out = new StringBuffer();
		for (int k = 0; k < K; k++) {
			int dir = read();
			int ty = y + (dir == 3 ? -1 : dir == 4 ? 1 : 0);
			int tx = x + (dir == 2 ? -1 : dir == 1 ? 1 : 0);
			if (ty == -1 || tx == -1 || ty == R || tx == C)
				continue;
			y = ty;
			x = tx;
			if (dir == 1) toRight();
			else if (dir == 2) toLeft();
			else if (dir == 3) toUp();
			else toDown();
			if (A[y][x] != 0) {
				D[5] = A[y][x];
				A[y][x] = 0;
			} else
				A[y][x] = D[5];
			out.append(D[2] + "\n");
		}
		System.out.print(out);
	}
}
