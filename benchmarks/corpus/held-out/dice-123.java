import java.io.*;
import java.util.StringTokenizer;

public class Main {
    static int n, m, curX, curY;
    static int[][] arr;
    static int[] cube = {0, 0, 0, 0, 0, 0}; // 상 하 좌 우 앞 뒤

    static boolean go(int dx, int dy) {
        if (curX + dx < 0 || curX + dx >= n) return false;
        if (curY + dy < 0 || curY + dy >= m) return false;
        curX += dx;
        curY += dy;
        return true;
    }

    static void apply(int... idx) {
        int[] next = new int[6];
        for (int i = 0; i < 6; i++) next[i] = cube[idx[i]];
        cube = next;
        if (arr[curX][curY] == 0) {
            arr[curX][curY] = cube[1];
            return;
        }
        cube[1] = arr[curX][curY];
        arr[curX][curY] = 0;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));
        String[] s = br.readLine().split(" ");
        n = Integer.parseInt(s[0]);
        m = Integer.parseInt(s[1]);
        curX = Integer.parseInt(s[2]);
        curY = Integer.parseInt(s[3]);
        arr = new int[n][m];
        for (int i = 0; i < n; i++) {
            s = br.readLine().split(" ");
            for (int j = 0; j < m; j++) arr[i][j] = Integer.parseInt(s[j]);
        }
        StringTokenizer st = new StringTokenizer(br.readLine());
        while (st.hasMoreTokens()) {
            int op = Integer.parseInt(st.nextToken());
            if (op == 1 && go(0, 1)) apply(2, 3, 1, 0, 4, 5);
            else if (op == 2 && go(0, -1)) apply(3, 2, 0, 1, 4, 5);
            else if (op == 3 && go(-1, 0)) apply(4, 5, 2, 3, 1, 0);
            else if (op == 4 && go(1, 0)) apply(5, 4, 2, 3, 0, 1);
            bw.write(cube[0] + "\n");
        }
        bw.flush();
        bw.close();
    }
}
