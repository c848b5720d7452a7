import java.io.*;
import java.util.*;

public class Main {
    static class Pos {
        int r, c;

        Pos(int r, int c) {
            this.r = r;
            this.c = c;
        }
    }

    static Map<String, Integer> dice = new HashMap<>();
    static String[][] ways = {
            {"U", "W", "D", "E"}, {"U", "E", "D", "W"}, {"U", "S", "D", "N"}, {"U", "N", "D", "S"}};
    static int[][] board;

    static void roll(String[] way) {
        int first = dice.get(way[0]);
        dice.put(way[0], dice.get(way[1]));
        dice.put(way[1], dice.get(way[2]));
        dice.put(way[2], dice.get(way[3]));
        dice.put(way[3], first);
    }

    static void touch(Pos p) {
        if (board[p.r][p.c] == 0) {
            board[p.r][p.c] = dice.get("D");
        } else {
            dice.put("D", board[p.r][p.c]);
            board[p.r][p.c] = 0;
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt();
        int x = sc.nextInt(), y = sc.nextInt();
        int k = sc.nextInt();
        board = new int[n][m];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < m; j++) board[i][j] = sc.nextInt();
        }
        for (String key : "U D E W N S".split(" ")) dice.put(key, 0);

        Pos cur = new Pos(y, x);
        int[] dr = {0, 0, -1, 1}, dc = {1, -1, 0, 0};
        PrintWriter pw = new PrintWriter(System.out);
        for (int i = 0; i < k; i++) {
            int d = sc.nextInt() - 1;
            Pos next = new Pos(cur.r + dr[d], cur.c + dc[d]);
            if (next.r < 0 || next.r >= n || next.c < 0 || next.c >= m) continue;
            cur = next;
            touch(cur);
            roll(ways[d]);
            pw.println(dice.get("U"));
        }
        pw.flush();
    }
}
