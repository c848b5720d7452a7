#include <stdio.h>

int N, M, K;
int arr[20][20];
int d[6];
int mx[5] = { 0,0,0,-1,1 };
int my[5] = { 0,1,-1,0,0 };

void swap(int* a, int* b)
{
	int t = *a;
	*a = *b;
	*b = t;
}

int main(void)
{
	int x, y, c;
	scanf("%d %d %d %d %d", &N, &M, &x, &y, &K);
	for (int i = 0; i < N * M; i++)
		scanf("%d", &arr[i / M][i % M]);

	for (int i = 0; i < K; i++)
	{
		scanf("%d", &c);
		x += mx[c];
		y += my[c];
		if (x < 0 || x > N - 1 || y < 0 || y > M - 1)
		{
			continue;
		}
		// d[0] 윗면, d[5] 밑면, d[1~4] 동서북남
		int opp = (c % 2) ? c + 1 : c - 1;
		swap(&d[0], &d[opp]);
		swap(&d[opp], &d[5]);
		swap(&d[5], &d[c]);

		swap(&d[5], &arr[x][y]);
		printf("%d\n", d[0]);
	}
	return 0;
}
