T = 1
for tc in range(1, T + 1):
    N, M, si, sj, K = map(int, input().split())
    arr = [list(map(int, input().split())) for _ in range(N)]
    lst = list(map(int, input().split()))

    n1 = n2 = n3 = n4 = n5 = n6 = 0
    ci, cj = si, sj
    alst = []
    # [1] 명령 순서대로 처리
    for dr in lst:
        di, dj = ((0, 0), (0, 1), (0, -1), (-1, 0), (1, 0))[dr]
        ni, nj = ci + di, cj + dj
        if 0 <= ni < M and 0 <= nj < N:
            if dr == 1:     n1, n3, n4, n6 = n4, n1, n6, n3
            elif dr == 2:   n1, n3, n4, n6 = n3, n6, n1, n4
            elif dr == 3:   n1, n2, n5, n6 = n5, n1, n6, n2
            else:           n1, n2, n5, n6 = n2, n6, n1, n5

            # [2] 바닥면 처리
            if arr[ni][nj] == 0:
                arr[ni][nj] = n6
            else:
                n6, arr[ni][nj] = arr[ni][nj], 0
            alst.append(n1)
            ci, cj = ni, nj
    print(*alst, sep='\n')
