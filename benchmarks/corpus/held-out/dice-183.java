import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

class Dice {
    private final int[] num = new int[7];
    private int top = 1, right = 3, back = 2;

    void roll(int dir) {
        int before = top;
        if (dir == 1) { top = 7 - right; right = before; }
        if (dir == 2) { top = right; right = 7 - before; }
        if (dir == 3) { top = 7 - back; back = before; }
        if (dir == 4) { top = back; back = 7 - before; }
    }

    int getTop() { return num[top]; }
    int getBottom() { return num[7 - top]; }
    void setBottom(int v) { num[7 - top] = v; }
}

public class Main {
    static int stoi(String s) { return Integer.parseInt(s); }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String[] inputs = br.readLine().split(" ");
        int N = stoi(inputs[0]);
        int M = stoi(inputs[1]);
        int x = stoi(inputs[2]);
        int y = stoi(inputs[3]);
        int K = stoi(inputs[4]);
        int[][] ground = new int[N][M];
        for (int i = 0; i < N; i++) {
            inputs = br.readLine().split(" ");
            for (int j = 0; j < M; j++) ground[i][j] = stoi(inputs[j]);
        }

        Dice dice = new Dice();
        inputs = br.readLine().split(" ");
        for (int i = 0; i < K; i++) {
            int dir = stoi(inputs[i]);
            if (dir == 1 && x + 1 < M) x++;
            else if (dir == 2 && x - 1 > 0) x--;
            else if (dir == 3 && y - 1 > 0) y--;
            else if (dir == 4 && y + 1 < N) y++;
            else continue;

            dice.roll(dir);
            if (ground[y][x] == 0) {
                ground[y][x] = dice.getBottom();
            } else {
                dice.setBottom(ground[y][x]);
                ground[y][x] = 0;
            }
            System.out.println(dice.getTop());
        }
    }
}
