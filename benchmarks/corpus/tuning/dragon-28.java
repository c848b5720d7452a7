import java.io.*;
import java.util.*;

public class Main {
    static int[] dx = {1, 0, -1, 0};
    static int[] dy = {0, -1, 0, 1};
    static boolean[][] graph = new boolean[101][101];
    static List<Integer> dirList = new ArrayList<>();

    static void setDirection(int d, int g) {
        dirList.add(d);
        int size = 1;
        for (int i = 0; i < g; i++, size *= 2) {
            for (int j = size - 1; j >= 0; j--) {
                dirList.add((dirList.get(j) + 1) % 4);
            }
        }
    }

    static void drawCurve(int x, int y) {
        graph[x][y] = true;
        for (Integer d : dirList) {
            x += dx[d];
            y += dy[d];
            if (x < 0 || y < 0 || x >= 100 || y >= 100) continue;
            graph[y][x] = true;
        }
    }

    static int getAnswer() {
        int answer = 0;
        for (int i = 0; i < 100; i++) {
            for (int j = 0; j < 100; j++) {
                if (graph[i][j] && graph[i][j + 1] && graph[i + 1][j] && graph[i + 1][j + 1]) answer++;
            }
        }
        return answer;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine());
        for (int i = 0; i < n; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            int[] v = new int[4];
            for (int j = 0; j < 4; j++) v[j] = Integer.parseInt(st.nextToken());
            setDirection(v[2], v[3]);
            drawCurve(v[0], v[1]);
        }
        System.out.println(getAnswer());
    }
}
