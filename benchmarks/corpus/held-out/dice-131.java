import java.io.*;

public class Main {
    static StreamTokenizer tk = new StreamTokenizer(new BufferedInputStream(System.in));
    static int[][] d = new int[4][3];

    static int ni() throws IOException {
        tk.nextToken();
        return (int) tk.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = ni(), m = ni(), x = ni(), y = ni(), k = ni();
        int[][] a = new int[n][m];
        for (int i = 0; i < n; i++) for (int j = 0; j < m; j++) a[i][j] = ni();
        StringBuilder sb = new StringBuilder();
        while (k-- > 0) {
            int c = ni();
            int t = d[1][1];
            switch (c) {
                case 1:
                    if (y == m - 1) continue;
                    y++;
                    d[1][1] = d[1][0];
                    d[1][0] = d[3][1];
                    d[3][1] = d[1][2];
                    d[1][2] = t;
                    break;
                case 2:
                    if (y == 0) continue;
                    y--;
                    d[1][1] = d[1][2];
                    d[3][1] = d[1][0];
                    d[1][2] = d[3][1];
                    d[1][0] = t;
                    break;
                case 3:
                    if (x == 0) continue;
                    x--;
                    d[1][1] = d[2][1];
                    d[2][1] = d[3][1];
                    d[3][1] = d[0][1];
                    d[0][1] = t;
                    break;
                case 4:
                    if (x == n - 1) continue;
                    x++;
                    d[1][1] = d[0][1];
                    d[0][1] = d[3][1];
                    d[3][1] = d[2][1];
                    d[2][1] = t;
                    break;
            }
            if (a[x][y] > 0) {
                d[3][1] = a[x][y];
                a[x][y] = 0;
            } else a[x][y] = d[3][1];
            sb.append(d[1][1]).append("\n");
        }
        System.out.print(sb);
    }
}
