import java.io.*;
import java.util.*;

public class Main {
    static class Pen {
        int x, y;
        boolean[][] ink = new boolean[101][101];

        void jump(int x, int y) {
            this.x = x;
            this.y = y;
            ink[y][x] = true;
        }

        void move(int d) {
            switch (d) {
                case 0:
                    jump(x + 1, y);
                    break;
                case 1:
                    jump(x, y - 1);
                case 2:
                    jump(x - 1, y);
                    break;
                case 3:
                    jump(x, y + 1);
                    break;
            }
        }
    }

    public static void main(String[] args) throws IOException {
        Scanner sc = new Scanner(new BufferedInputStream(System.in));
        Pen pen = new Pen();
        int n = sc.nextInt();
        for (int i = 0; i < n; i++) {
            pen.jump(sc.nextInt(), sc.nextInt());
            int[] seq = {sc.nextInt()};
            int g = sc.nextInt();
            for (int j = 0; j < g; j++) {
                int len = seq.length;
                seq = Arrays.copyOf(seq, len * 2);
                for (int k = 0; k < len; k++) seq[seq.length - 1 - k] = (seq[k] + 1) % 4;
            }
            for (int d : seq) pen.move(d);
        }

        int answer = 0;
        boolean[][] b = pen.ink;
        for (int i = 0; i + 1 < 100; i++) {
            for (int j = 0; j + 1 < 100; j++) {
                if (b[i][j] && b[i + 1][j] && b[i][j + 1] && b[i + 1][j + 1]) answer++;
            }
        }
        System.out.println(answer);
    }
}
