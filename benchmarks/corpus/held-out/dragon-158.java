import java.io.*;
import java.util.*;

public class Main {
	static int N, ans;
	static boolean[][] check = new boolean[101][101];
	static ArrayList<Integer> dirList = new ArrayList<>();
	static int[][] deltas = {{0,1},{-1,0},{0,-1},{1,0}};

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringTokenizer st;
		N = Integer.parseInt(br.readLine());
		for(int n=0; n<N; n++) {
			st = new StringTokenizer(br.readLine());
			int c = Integer.parseInt(st.nextToken());
			int r = Integer.parseInt(st.nextToken());
			dirList.add(Integer.parseInt(st.nextToken()));
			makeDir(Integer.parseInt(st.nextToken()));
			System.out.println(dirList.size());
			move(r, c);
		}
		for(int i=0; i<100; i++) {
			for(int j=0; j<100; j++) {
				if(check[i][j] && check[i+1][j] && check[i][j+1] && check[i+1][j+1]) ans++;
			}
		}
		System.out.println(ans);
	}

	// 1. 방향 구하기
	static void makeDir(int g) {
		for(int i=0; i<g; i++) {
			int size = dirList.size();
			for(int j=1; j<=size; j++) dirList.add((dirList.get(size-j)+1)%4);
		}
	}

	// 2. 꼭짓점 찍기
	static void move(int r, int c) {
		check[r][c] = true;
		for(int d : dirList) {
			r += deltas[d][0];
			c += deltas[d][1];
			if(isIn(r, c)) check[r][c] = true;
		}
	}

	static boolean isIn(int r, int c) {
		return r>=0 && c>=0 && r<100 && c<100;
	}
}
