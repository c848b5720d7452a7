import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.Arrays;

public class Main {
    private static final int[][] ROLL = {{}, {3, 1, 0, 5, 4, 2}, {2, 1, 5, 0, 4, 3}, {4, 0, 2, 3, 5, 1}, {1, 5, 2, 3, 0, 4}};
    private static final int[] DR = {0, 0, 0, -1, 1};
    private static final int[] DC = {0, 1, -1, 0, 0};

    private static int[] ints(String line) {
        return Arrays.stream(line.trim().split(" ")).mapToInt(Integer::parseInt).toArray();
    }

    public static void main(String[] args) throws Exception {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        int[] info = ints(reader.readLine());
        int row = info[2];
        int col = info[3];
        int[][] map = new int[info[0]][];
        for (int i = 0; i < map.length; i++) {
            map[i] = ints(reader.readLine());
        }
        int[] faces = new int[6];
        StringBuilder answer = new StringBuilder();
        for (int command : ints(reader.readLine())) {
            int nextRow = row + DR[command];
            int nextCol = col + DC[command];
            if (nextRow < 0 || nextRow >= info[0] || nextCol < 0 || nextCol >= info[1]) {
                continue;
            }
            row = nextRow;
            col = nextCol;
            int[] rolled = new int[6];
            for (int i = 0; i < 6; i++) {
                rolled[i] = faces[ROLL[command][i]];
            }
            faces = rolled;
            int number = map[row][col];
            if (number == 0) {
                map[row][col] = faces[5];
            } else {
                faces[5] = number;
                number = 0;
            }
            answer.append(faces[0]).append('\n');
        }
        System.out.print(answer);
    }
}
