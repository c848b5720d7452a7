import java.util.*;

public class Main {
    static boolean[][] point = new boolean[102][102];
    static boolean[][] garo = new boolean[102][102];
    static boolean[][] sero = new boolean[102][102];

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        while (n-- > 0) {
            int x = sc.nextInt(), y = sc.nextInt(), d = sc.nextInt(), g = sc.nextInt();
            Vector<Integer> v = new Vector<>();
            v.add(d);
            for (int i = 0; i < g; i++)
                for (int j = (1 << i) - 1; j >= 0; j--)
                    v.add((v.get(j) + 1) % 4);

            point[y][x] = true;
            for (int dir : v) {
                switch (dir) {
                    case 0: garo[y][x] = true; x++; break;
                    case 1: y--; sero[y][x] = true; break;
                    case 2: x--; garo[y][x] = true; break;
                    case 3: sero[y][x] = true; y++; break;
                }
                point[y][x] = true;
            }
        }

        int box = 0;
        for (int y = 0; y < 100; y++) {
            for (int x = 0; x < 100; x++) {
                if (!point[y][x]) continue;
                if (garo[y][x] && garo[y + 1][x] && sero[y][x] && sero[y][x + 1]) box++;
            }
        }
        System.out.println(box);
    }
}
