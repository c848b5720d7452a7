import java.util.ArrayList;
import java.util.Scanner;

public class Main {
	public static void main(String args[]) {
		Scanner input = new Scanner(System.in);
		int size = 100;
		boolean point[][] = new boolean[size][size];
		int num = input.nextInt();

		for (int a = 0; a < num; a++) {
			int x = input.nextInt();
			int y = input.nextInt();
			int d = input.nextInt();
			int g = input.nextInt();
			ArrayList<Integer> al = new ArrayList<Integer>();
			al.add(d);
			for (int b = 0; b < g; b++)
				for (int c = al.size(); c > 0; c--)
					al.add(al.get(c - 1) + 1);

			point[x][y] = true;
			for (int b = 0; b < al.size(); b++) {
				int now = al.get(b);
				if (now == 0) x = x + 1; //오른쪽
				else if (now == 1) y = y - 1; //위
				else if (now == 2) x = x - 1; //왼쪽
				else if (now == 3) y = y + 1; //아래
				point[x][y] = true;
			}
		}

		int count = 0;
		for (int a = 1; a < size; a++)
			for (int b = 1; b < size; b++)
				if (point[a][b] == true && point[a - 1][b] == true && point[a][b - 1] == true && point[a - 1][b - 1] == true)
					count++;
		System.out.print(count);
	}
}
