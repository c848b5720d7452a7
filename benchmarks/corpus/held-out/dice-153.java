import java.util.*;

public class Main {
    static int one, two, three, four, five, six;

    public static void main(String args[]) {
        Scanner s = new Scanner(System.in);
        int n = s.nextInt(), m = s.nextInt(), x = s.nextInt(), y = s.nextInt(), k = s.nextInt();
        int[][] jido = new int[n][m];
        for (int i = 0; i < n * m; i++) jido[i / m][i % m] = s.nextInt();
        int[] order = new int[k];
        for (int i = 0; i < k; i++) order[i] = s.nextInt();

        int[] ax = {0, 0, 0, -1, 1};
        int[] ay = {0, 1, -1, 0, 0};
        int nx = x, ny = y;
        for (int o : order) {
            nx += ax[o];
            ny += ay[o];
            if (nx >= 0 && ny >= 0 && nx < n && ny < m) {
                gulligi(o);
                if (jido[nx][ny] == 0) {
                    jido[nx][ny] = six;
                } else {
                    six = jido[nx][ny];
                    jido[nx][ny] = 0;
                }
                System.out.println(one);
                x = nx;
                y = ny;
            }
        }
    }

    // 주사위 굴리기
    static void gulligi(int o) {
        int temp = six;
        if (o == 1) {
            six = three; three = one; one = four; four = temp;
        } else if (o == 2) {
            six = four; four = one; one = three; three = temp;
        } else if (o == 3) {
            six = two; two = one; one = five; five = temp;
        } else {
            six = five; five = one; one = two; two = temp;
        }
    }
}
