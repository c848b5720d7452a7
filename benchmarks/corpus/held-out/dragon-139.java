import java.io.*;
import java.util.Stack;

public class Main {
    static StreamTokenizer tk = new StreamTokenizer(new BufferedInputStream(System.in));

    static int ni() throws IOException {
        tk.nextToken();
        return (int) tk.nval;
    }

    public static void main(String[] args) throws IOException {
        boolean[][] a = new boolean[101][101];
        int[] mx = {1, 0, -1, 0}, my = {0, -1, 0, 1};
        for (int n = ni(); n > 0; n--) {
            int x = ni(), y = ni(), d = ni(), g = ni();
            Stack<Integer> st = new Stack<>();
            st.push(d);
            a[y][x] = true;
            x += mx[d];
            y += my[d];
            a[y][x] = true;
            for (int i = 0; i < g; i++) {
                Stack<Integer> tmp = new Stack<>();
                tmp.addAll(st);
                while (!tmp.isEmpty()) {
                    int nd = (tmp.pop() + 1) % 4;
                    x += mx[nd];
                    y += my[nd];
                    a[y][x] = true;
                    st.push(nd);
                }
            }
        }
        int res = 0;
        for (int i = 0; i < a.length; i++)
            for (int j = 0; j < a[i].length; j++)
                if (a[i][j] && a[i][j + 1] && a[i + 1][j] && a[i + 1][j + 1]) res++;
        System.out.print(res);
    }
}
