"""
  2
4 1 3
  5
  6
"""
di = [0, 0, 0, -1, 1]
dj = [0, 1, -1, 0, 0]

N, M, ci, cj, K = map(int, input().split())
arr = [list(map(int, input().split())) for _ in range(N)]
lst = list(map(int, input().split()))

n1, n2, n3, n4, n5, n6 = 1, 2, 3, 4, 5, 6
ans = []
for dr in lst:
    ni, nj = ci + di[dr], cj + dj[dr]
    if 0 <= ni < N and 0 <= nj < M:     # 범위 내인 경우만 처리
        if dr == 1:   n1, n3, n4, n6 = n4, n1, n6, n3
        elif dr == 2: n1, n3, n4, n6 = n3, n6, n1, n4
        elif dr == 3: n1, n2, n5, n6 = n5, n1, n6, n2
        else:         n1, n2, n5, n6 = n2, n6, n1, n5

        if arr[ni][nj] == 0:
            arr[ni][nj] = n6
        else:
            n6, arr[ni][nj] = arr[ni][nj], 0
        ci, cj = ni, nj
        ans.append(n1)
print(*ans, sep='\n')
