import java.io.*;
import java.util.*;

public class Main {
    static int N, M, R, C, K;
    static int[][] map;
    static int[] value = new int[7];
    static int top = 1, east = 3, south = 5;

    static void copy() {
        int bottom = 7 - top;
        if (map[R][C] == 0) {
            map[R][C] = value[bottom];
        }
        if (map[R][C] != 0) {
            value[bottom] = map[R][C];
            map[R][C] = 0;
        }
    }

    static boolean move(int d) {
        int t = top;
        if (d == 1 && C < M - 1) { C++; top = 7 - east; east = t; return true; }
        if (d == 2 && C > 0) { C--; top = east; east = 7 - t; return true; }
        if (d == 3 && R > 0) { R--; top = south; south = 7 - t; return true; }
        if (d == 4 && R < N - 1) { R++; top = 7 - south; south = t; return true; }
        return false;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(new BufferedInputStream(System.in));
        PrintWriter out = new PrintWriter(System.out);
        N = sc.nextInt(); M = sc.nextInt();
        R = sc.nextInt(); C = sc.nextInt();
        K = sc.nextInt();
        map = new int[N][M];
        for (int i = 0; i < N; i++)
            for (int j = 0; j < M; j++)
                map[i][j] = sc.nextInt();
        for (int i = 0; i < K; i++) {
            if (move(sc.nextInt())) {
                copy();
                out.println(value[top]);
            }
        }
        out.flush();
    }
}
