import java.awt.Point;
import java.util.Scanner;

public class Main {
	static final int[][] RING = { { 1, 4, 6, 3 }, { 1, 3, 6, 4 }, { 1, 5, 6, 2 }, { 1, 2, 6, 5 } };
	static final Point[] DIR = { new Point(1, 0), new Point(-1, 0), new Point(0, -1), new Point(0, 1) };

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		int height = sc.nextInt();
		int width = sc.nextInt();
		int x = sc.nextInt();
		int y = sc.nextInt();
		int count = sc.nextInt();
		Point cur = new Point(x, y);
		int[][] map = new int[height][width];
		for (int i = 0; i < height * width; i++)
			map[i / width][i % width] = sc.nextInt();

		int[] num = new int[7];
		StringBuffer sb = new StringBuffer();
		for (int i = 0; i < count; i++) {
			int d = sc.nextInt() - 1;
			Point p = new Point(cur.x + DIR[d].x, cur.y + DIR[d].y);
			if (p.x < 0 || p.y < 0 || p.x >= width || p.y >= height)
				continue;
			cur = p;
			int first = num[1];
			for (int j = 0; j < 3; j++)
				num[RING[d][j]] = num[RING[d][j + 1]];
			num[RING[d][3]] = first;
			if (map[p.y][p.x] == 0)
				map[p.y][p.x] = num[6];
			else {
				num[6] = map[p.y][p.x];
				map[p.y][p.x] = 0;
			}
			sb.append(num[1] + "\n");
		}
		System.out.print(sb.toString());
	}
}
