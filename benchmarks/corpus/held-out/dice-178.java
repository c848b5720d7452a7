import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Scanner;

public class Main {
  public static void main(String[] args) {
    Scanner scanner = new Scanner(System.in);
    final int rows = scanner.nextInt();
    final int cols = scanner.nextInt();
    int r = scanner.nextInt();
    int c = scanner.nextInt();
    scanner.nextInt();

    int[][] cells = new int[rows][cols];
    for (int i = 0; i < rows; ++i) {
      for (int j = 0; j < cols; ++j) {
        cells[i][j] = scanner.nextInt();
      }
    }

    // side faces only: {west, east} and {north, south}
    Deque<Integer> we = new ArrayDeque<>();
    Deque<Integer> ns = new ArrayDeque<>();
    for (int i = 0; i < 2; ++i) {
      we.add(0);
      ns.add(0);
    }
    int top = 0;
    int bottom = 0;

    while (scanner.hasNextInt()) {
      int move = scanner.nextInt();
      int sign = (move == 1 || move == 4) ? 1 : -1;
      int toR = move > 2 ? r + sign : r;
      int toC = move > 2 ? c : c + sign;
      if (toR < 0 || toR >= rows || toC < 0 || toC >= cols) {
        continue;
      }
      r = toR;
      c = toC;

      Deque<Integer> sides = move > 2 ? ns : we;
      int low = sides.pollFirst();
      int high = sides.pollLast();
      sides.addFirst(sign > 0 ? bottom : top);
      sides.addLast(sign > 0 ? top : bottom);
      top = sign > 0 ? low : high;
      bottom = sign > 0 ? high : low;

      if (cells[r][c] != 0) {
        bottom = cells[r][c];
        cells[r][c] = 0;
      }
      if (cells[r][c] == 0) {
        cells[r][c] = bottom;
      }
      System.out.println(top);
    }
  }
}
