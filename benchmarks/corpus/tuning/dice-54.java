import java.io.*;

public class Main {
	static int[] d = new int[6]; // 상 하 좌 우 전 후

	static void right() {
		int tmp = d[0];
		d[0] = d[2];
		d[2] = d[1];
		d[1] = d[3];
		d[2] = tmp;
	}

	static void left() {
		int tmp = d[0];
		d[0] = d[3];
		d[3] = d[1];
		d[1] = d[2];
		d[2] = tmp;
	}

	static void up() {
		int tmp = d[0];
		d[0] = d[4];
		d[4] = d[1];
		d[1] = d[5];
		d[5] = tmp;
	}

	static void down() {
		int tmp = d[0];
		d[0] = d[5];
		d[5] = d[1];
		d[1] = d[4];
		d[4] = tmp;
	}

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));
		String[] s = br.readLine().split(" ");
		int N = Integer.parseInt(s[0]), M = Integer.parseInt(s[1]);
		int x = Integer.parseInt(s[2]), y = Integer.parseInt(s[3]);
		int[][] a = new int[N][M];
		for (int i = 0; i < N; i++) {
			s = br.readLine().split(" ");
			for (int j = 0; j < M; j++) a[i][j] = Integer.parseInt(s[j]);
		}
		for (String c : br.readLine().split(" ")) {
			if (c.equals("1")) {
				if (y == M - 1) continue;
				y++; right();
			} else if (c.equals("2")) {
				if (y == 0) continue;
				y--; left();
			} else if (c.equals("3")) {
				if (x == 0) continue;
				x--; up();
			} else {
				if (x == N - 1) continue;
				x++; down();
			}
			if (a[x][y] == 0) a[x][y] = d[1];
			else {
				d[1] = a[x][y];
				a[x][y] = 0;
			}
			bw.write(d[0] + "\n");
		}
		bw.flush();
		bw.close();
	}
}
