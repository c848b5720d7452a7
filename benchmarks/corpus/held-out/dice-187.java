import java.util.Scanner;

public class Main {
	static int N, M, x, y;
	static int[][] arr = new int[20][20];
	static int[] dice = new int[6];
	static int[][] to = { {}, { 2, 1, 5, 0, 4, 3 }, { 3, 1, 0, 5, 4, 2 }, { 1, 5, 2, 3, 0, 4 }, { 4, 0, 2, 3, 5, 1 } };
	static int[] di = { 0, 0, 0, -1, 1 };
	static int[] dj = { 0, 1, -1, 0, 0 };

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		N = sc.nextInt();
		M = sc.nextInt();
		int x = sc.nextInt();
		int y = sc.nextInt();
		int K = sc.nextInt();

		for (int i = 0; i < N; i++) {
			for (int j = 0; j < M; j++) {
				arr[i][j] = sc.nextInt();
			}
		} // 입력 끝

		for (int i = 0; i < K; i++) {
			int res = play(sc.nextInt());
			if (res != -1)
				System.out.println(res);
		}
	}

	public static int play(int d) {
		int i = x + di[d];
		int j = y + dj[d];
		if (i < 0 || j < 0 || i >= N || j >= M)
			return -1;

		int[] moved = new int[6];
		for (int f = 0; f < 6; f++)
			moved[to[d][f]] = dice[f];
		dice = moved;

		if (arr[i][j] == 0) {
			arr[i][j] = dice[5];
		} else {
			dice[5] = arr[i][j];
			arr[i][j] = 0;
		}
		x = i;
		y = j;
		return dice[0];
	}
}
