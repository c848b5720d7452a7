#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>
#include <stdlib.h>

int arr[100][100] = { 0, };

int* make(int d, int g)
{
	int* a = (int*)malloc(sizeof(int) * (1 << g));
	int size = 1;
	a[0] = d;
	while (size < (1 << g))
	{
		int* src = a + size - 1;
		int* dst = a + size;
		for (int i = 0; i < size; i++)
			*dst++ = (*src-- + 1) % 4;
		size <<= 1;
	}
	return a;
}

int main()
{
	int mr[] = { 0,-1,0,1 }, mc[] = { 1,0,-1,0 };
	int n, r, c, d, g, sum = 0;
	scanf("%d", &n);
	for (int i = 0; i < n; i++)
	{
		scanf("%d%d%d%d", &c, &r, &d, &g);
		int* a = make(d, g);
		arr[r][c] = 1;
		for (int k = 0; k < (1 << g); k++)
		{
			r += mr[a[k]];
			c += mc[a[k]];
			arr[r][c] = 1;
		}
		free(a);
	}
	for (r = 0; r < 100; r++)
		for (c = 0; c < 100; c++)
			if (arr[r][c] == 1 && arr[r + 1][c] == 1 && arr[r][c + 1] == 1 && arr[r + 1][c + 1] == 1)
				sum++;
	printf("%d\n", sum);
	return 0;
}
