import java.awt.Point;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.ArrayList;

public class Main {
	static boolean[][] visited = new boolean[101][101];

	public static void main(String[] args) throws Exception {
		BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
		int N = Integer.parseInt(in.readLine().trim());
		int[] ax = { 1, 0, -1, 0 };
		int[] ay = { 0, -1, 0, 1 };

		while (N-- > 0) {
			String[] s = in.readLine().split(" ");
			int x = Integer.parseInt(s[0]), y = Integer.parseInt(s[1]);
			int d = Integer.parseInt(s[2]), g = Integer.parseInt(s[3]);

			ArrayList<Point> curve = new ArrayList<>();
			curve.add(new Point(x, y));
			curve.add(new Point(x + ax[d], y + ay[d]));
			for (int k = 0; k < g; k++) {
				int size = curve.size();
				Point end = curve.get(size - 1); // 끝점
				for (int i = 0; i < size - 1; i++) {
					Point p = curve.get(i);
					curve.add(new Point(end.x + end.y - p.y, end.y - end.x + p.x));
				}
			}
			for (Point p : curve) {
				if (p.x < 0 || p.y < 0 || p.x > 100 || p.y > 100) continue;
				visited[p.y][p.x] = true;
			}
		}

		int result = 0;
		for (int r = 0; r < 99; r++) {
			for (int c = 0; c < 99; c++) {
				if (visited[r][c] && visited[r + 1][c] && visited[r][c + 1] && visited[r + 1][c + 1])
					result++;
			}
		}
		System.out.println(result);
	}
}
