import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.Arrays;

public class Main {

    private static final int[][] DELTA = {{}, {0, 1}, {0, -1}, {-1, 0}, {1, 0}};
    private static final int[][] CYCLE = {{}, {0, 3, 5, 2}, {0, 2, 5, 3}, {0, 4, 5, 1}, {0, 1, 5, 4}};
    private static final BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
    private static int height, width;

    private static int[] readInts() throws Exception {
        return Arrays.stream(reader.readLine().trim().split(" ")).mapToInt(Integer::parseInt).toArray();
    }

    private static boolean inRange(int x, int y) {
        return 0 <= x && x < width && 0 <= y && y < height;
    }

    public static void main(String[] args) throws Exception {
        int[] first = readInts();
        height = first[0];
        width = first[1];
        int x = first[2], y = first[3];
        int[][] grid = new int[height][];
        for (int i = 0; i < height; i++) grid[i] = readInts();

        int[] faces = new int[6];
        StringBuilder result = new StringBuilder();
        for (int command : readInts()) {
            if (!inRange(x + DELTA[command][0], y + DELTA[command][1])) continue;
            x += DELTA[command][0];
            y += DELTA[command][1];

            int[] cycle = CYCLE[command];
            int saved = faces[cycle[0]];
            for (int i = 0; i < 3; i++) faces[cycle[i]] = faces[cycle[i + 1]];
            faces[cycle[3]] = saved;

            if (grid[x][y] == 0) {
                grid[x][y] = faces[5];
            } else {
                faces[5] = grid[x][y];
                grid[x][y] = 0;
            }
            result.append(faces[0]).append('\n');
        }
        System.out.print(result);
    }
}
