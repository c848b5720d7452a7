import java.util.*;

public class Main {

    private static final int MAX = 100;
    private static final int[] DR = {0, -1, 0, 1};
    private static final int[] DC = {1, 0, -1, 0};
    private static final boolean[][] grid = new boolean[MAX + 1][MAX + 1];

    public static void main(String[] args) {
        Scanner scanner = new Scanner(System.in);
        int curveCount = scanner.nextInt();
        for (int i = 0; i < curveCount; i++) {
            int col = scanner.nextInt();
            int row = scanner.nextInt();
            draw(row, col, getDirections(scanner.nextInt(), scanner.nextInt()));
        }
        System.out.println(countSquares());
    }

    private static List<Integer> getDirections(int first, int generation) {
        List<Integer> directions = new ArrayList<>(Arrays.asList(first));
        while (generation-- > 0) {
            List<Integer> copy = directions;
            Collections.reverse(copy);
            int size = copy.size();
            for (int i = 0; i < size; i++) {
                directions.add((copy.get(i) + 1) % 4);
            }
        }
        return directions;
    }

    private static void draw(int row, int col, List<Integer> directions) {
        grid[row][col] = true;
        for (int direction : directions) {
            row += DR[direction];
            col += DC[direction];
            grid[row][col] = true;
        }
    }

    private static int countSquares() {
        int count = 0;
        for (int row = 0; row < MAX; row++) {
            for (int col = 0; col < MAX; col++) {
                if (grid[row][col] && grid[row][col + 1] && grid[row + 1][col] && grid[row + 1][col + 1]) {
                    count++;
                }
            }
        }
        return count;
    }
}
