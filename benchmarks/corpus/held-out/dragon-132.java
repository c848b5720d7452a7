import java.util.ArrayList;
import java.util.HashSet;
import java.util.Scanner;

public class Main {
    static HashSet<String> set = new HashSet<>();

    static String key(int x, int y) {
        return x + "" + y;
    }

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int n = s.nextInt();
        for (int i = 0; i < n; i++) {
            int x = s.nextInt();
            int y = s.nextInt();
            int d = s.nextInt();
            int g = s.nextInt();

            ArrayList<Integer> way = new ArrayList<>();
            way.add(d);
            while (way.size() < Math.pow(2, g)) {
                int idx = way.size();
                while (idx > 0) {
                    idx--;
                    way.add((way.get(idx) + 1) % 4);
                }
            }

            set.add(key(x, y));
            for (int w : way) {
                if (w % 2 == 0) x += 1 - w;
                else y += w - 2;
                set.add(key(x, y));
            }
        }

        int answer = 0;
        for (int x = 0; x < 100; x++) {
            for (int y = 0; y < 100; y++) {
                if (set.contains(key(x, y)) && set.contains(key(x + 1, y))
                        && set.contains(key(x, y + 1)) && set.contains(key(x + 1, y + 1))) {
                    answer++;
                }
            }
        }
        System.out.println(answer);
    }
}
