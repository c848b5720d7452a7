import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader bf = new BufferedReader(new InputStreamReader(System.in));
        String[] str = bf.readLine().split(" ");
        int n = Integer.valueOf(str[0]);
        int m = Integer.valueOf(str[1]);
        int row = Integer.valueOf(str[2]);
        int col = Integer.valueOf(str[3]);

        int[][] nums = new int[n][m];
        for (int i = 0; i < n; i++) {
            String line = bf.readLine();
            for (int j = 0; j < m; j++) {
                nums[i][j] = line.charAt(j * 2) - '0';
            }
        }

        // 0번이 윗면, 2번이 바닥
        List<Integer> hor = new ArrayList<>(Collections.nCopies(4, 0));
        List<Integer> ver = new ArrayList<>(Collections.nCopies(4, 0));

        for (String cmd : bf.readLine().split(" ")) {
            int dr = 0, dc = 0;
            if (cmd.equals("1")) dc = 1;
            else if (cmd.equals("2")) dc = -1;
            else if (cmd.equals("3")) dr = -1;
            else dr = 1;

            if (row + dr < 0 || row + dr >= n || col + dc < 0 || col + dc >= m) continue;
            row += dr;
            col += dc;

            List<Integer> cur = dr == 0 ? hor : ver;
            List<Integer> other = dr == 0 ? ver : hor;
            Collections.rotate(cur, dr + dc);
            if (nums[row][col] == 0) {
                nums[row][col] = cur.get(2);
            } else {
                cur.set(2, nums[row][col]);
            }
            other.set(0, cur.get(0));
            other.set(2, cur.get(2));
            System.out.println(cur.get(0));
        }
    }
}
