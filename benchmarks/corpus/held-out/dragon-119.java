import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int count = sc.nextInt();
        int[][] paper = new int[102][102];

        for (int c = 1; c <= count; c++) {
            int x = sc.nextInt();
            int y = sc.nextInt();
            StringBuilder sb = new StringBuilder(sc.next());
            int gen = sc.nextInt();

            for (int g = 1; g <= gen; g++) {
                String back = new StringBuilder(sb).reverse().toString();
                for (char ch : back.toCharArray()) {
                    sb.append((ch - '0' + 1) % 4);
                }
            }

            paper[y][x] = 1;
            for (int i = 0; i < sb.length(); i++) {
                char ch = sb.charAt(i);
                if (ch == '0') {
                    paper[y][++x] = 1;
                } else if (ch == '1') {
                    paper[--y][x] = 1;
                } else if (ch == '2') {
                    paper[y][--x] = 1;
                } else {
                    paper[++y][x] = 1;
                }
            }
        }

        int answer = 0;
        for (int i = 1; i <= 100; i++) {
            for (int j = 1; j <= 100; j++) {
                if (paper[i][j] * paper[i + 1][j] * paper[i][j + 1] * paper[i + 1][j + 1] == 1) {
                    answer++;
                }
            }
        }
        System.out.println(answer);
    }
}
