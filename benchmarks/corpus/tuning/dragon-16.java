import java.io.*;
import java.util.*;

class Main {
    private static final int[] DX = {1, 0, -1, 0};
    private static final int[] DY = {0, -1, 0, 1};
    private final boolean[][] marked = new boolean[101][101];

    private void add(int[] info) {
        int x = info[0];
        int y = info[1];
        StringBuilder path = new StringBuilder().append(info[2]);
        for (int gen = 1; gen <= info[3]; gen++) {
            String back = new StringBuilder(path).reverse().toString();
            for (char ch : back.toCharArray()) {
                path.append((ch - '0' + 1) % 4);
            }
        }
        for (int i = 0; i < path.length(); i++) {
            x += DX[path.charAt(i) - '0'];
            y += DY[path.charAt(i) - '0'];
            marked[y][x] = true;
        }
    }

    private int squares() {
        int n = 0;
        for (int y = 0; y < 100; y++) {
            for (int x = 0; x < 100; x++) {
                if (!marked[y][x] || !marked[y][x + 1]) continue;
                if (!marked[y + 1][x] || !marked[y + 1][x + 1]) continue;
                n++;
            }
        }
        return n;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        Main solver = new Main();
        int n = Integer.parseInt(reader.readLine());
        for (int i = 0; i < n; i++) {
            solver.add(Arrays.stream(reader.readLine().split(" ")).mapToInt(Integer::parseInt).toArray());
        }
        System.out.println(solver.squares());
    }
}
