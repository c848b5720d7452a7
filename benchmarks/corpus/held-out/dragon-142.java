import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    enum Dir {
        RIGHT(1, 0), UP(0, -1), LEFT(-1, 0), DOWN(0, 1);

        final int dx, dy;

        Dir(int dx, int dy) {
            this.dx = dx;
            this.dy = dy;
        }

        Dir turn() {
            return values()[(ordinal() + 3) % 4];
        }
    }

    static List<Dir> build(Dir start, int g) {
        if (g == 0) {
            List<Dir> one = new ArrayList<>();
            one.add(start);
            return one;
        }
        List<Dir> prev = build(start, g - 1);
        for (int i = prev.size() - 1; i >= 0; i--) prev.add(prev.get(i).turn());
        return prev;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        boolean[][] on = new boolean[101][101];
        int n = in.nextInt();
        while (n-- > 0) {
            int x = in.nextInt(), y = in.nextInt();
            Dir start = Dir.values()[in.nextInt()];
            on[x][y] = true;
            for (Dir d : build(start, in.nextInt())) {
                x += d.dx;
                y += d.dy;
                if (0 <= x && x <= 100 && 0 <= y && y <= 100) on[x][y] = true;
            }
        }
        int squares = 0;
        for (int x = 0; x < 100; x++)
            for (int y = 0; y < 100; y++)
                squares += on[x][y] && on[x + 1][y] && on[x][y + 1] && on[x + 1][y + 1] ? 1 : 0;
        System.out.println(squares);
    }
}
