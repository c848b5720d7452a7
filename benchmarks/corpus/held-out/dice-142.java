import java.util.Scanner;

public class Main {
    enum Direction {
        EAST(0, 1), WEST(0, -1), SOUTH(1, 0), NORTH(-1, 0);

        final int dr, dc;

        Direction(int dr, int dc) {
            this.dr = dr;
            this.dc = dc;
        }
    }

    static class Cube {
        int up, down, e, w, n, s;

        Cube(int up, int down, int e, int w, int n, int s) {
            this.up = up; this.down = down;
            this.e = e; this.w = w;
            this.n = n; this.s = s;
        }

        Cube rolled(Direction dir) {
            switch (dir) {
                case EAST: return new Cube(w, e, up, down, n, s);
                case WEST: return new Cube(e, w, down, up, n, s);
                case NORTH: return new Cube(s, n, e, w, up, down);
                default: return new Cube(n, s, e, w, down, up);
            }
        }
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int[][] map = new int[input.nextInt()][input.nextInt()];
        int r = input.nextInt();
        int c = input.nextInt();
        int commands = input.nextInt();
        for (int i = 0; i < map.length; i++) {
            for (int j = 0; j < map[i].length; j++) {
                map[i][j] = input.nextInt();
            }
        }
        Cube cube = new Cube(0, 0, 0, 0, 0, 0);
        for (int i = 0; i < commands; i++) {
            Direction dir = Direction.values()[input.nextInt() - 1];
            int r2 = r + dir.dr, c2 = c + dir.dc;
            if (r2 < 0 || c2 < 0 || r2 >= map.length || c2 >= map[0].length) {
                continue;
            }
            r = r2;
            c = c2;
            cube = cube.rolled(dir);
            if (map[r][c] == 0) {
                map[r][c] = cube.down;
            } else {
                cube.down = map[r][c];
                map[r][c] = 0;
            }
            System.out.println(cube.up);
        }
    }
}
