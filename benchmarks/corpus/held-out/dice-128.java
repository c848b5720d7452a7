import java.awt.Point;
import java.util.Scanner;

public class Main {
	static final int TOP = 0, BOTTOM = 1, LEFT = 2, RIGHT = 3, FRONT = 4, BACK = 5;
	static int[] face = new int[6];
	static int[] moveX = { 1, -1, 0, 0 };
	static int[] moveY = { 0, 0, -1, 1 };

	static void turn(int a, int b) {
		int temp = face[TOP];
		face[TOP] = face[a];
		face[a] = face[BOTTOM];
		face[BOTTOM] = face[b];
		face[b] = temp;
	}

	public static void main(String[] args) {
		Scanner scan = new Scanner(System.in);
		int N = scan.nextInt();
		int M = scan.nextInt();
		int x = scan.nextInt();
		int y = scan.nextInt();
		int K = scan.nextInt();
		Point now = new Point(x, y);
		int map[][] = new int[N][M];
		for (int i = 0; i < N; i++) {
			for (int j = 0; j < M; j++) {
				map[i][j] = scan.nextInt();
			}
		}
		for (int i = 0; i < K; i++) {
			int dir = scan.nextInt() - 1;
			Point next = now;
			next.translate(moveX[dir], moveY[dir]);
			if (next.x < 0 || next.y < 0 || next.x >= M || next.y >= N)
				continue;
			now = next;
			switch (dir) {
			case 0: turn(LEFT, RIGHT); break;
			case 1: turn(RIGHT, LEFT); break;
			case 2: turn(FRONT, BACK); break;
			case 3: turn(BACK, FRONT); break;
			}
			if (map[now.y][now.x] == 0) {
				map[now.y][now.x] = face[BOTTOM];
			} else {
				face[BOTTOM] = map[now.y][now.x];
				map[now.y][now.x] = 0;
			}
			System.out.println(face[BOTTOM]);
		}
	}
}
