# 주사위 굴리기 (골드 4)
세로, 가로, 행, 열, 횟수 = map(int, input().split())
지도 = [list(map(int, input().split())) for _ in range(세로)]
명령 = list(map(int, input().split()))

주사위 = [0] * 7
이동 = [None, (0, 1), (0, -1), (-1, 0), (1, 0)]
회전 = [
    None,
    (0, 4, 2, 1, 6, 5, 3),
    (0, 3, 2, 6, 1, 5, 4),
    (0, 5, 6, 3, 4, 1, 2),
    (0, 2, 6, 3, 4, 1, 5),
]

idx = 0
while idx < 횟수:
    방향 = 명령[idx]
    idx += 1
    a = 행 + 이동[방향][0]
    b = 열 + 이동[방향][1]
    if 0 <= a <= 세로 - 1 and 0 <= b <= 가로 - 1:
        행, 열 = a, b
        주사위 = list(map(lambda p: 주사위[p], 회전[방향]))
        if 지도[a][b] != 0:
            주사위[6] = 지도[a][b]
            지도[a][b] = 0
        else:
            지도[a][b] = 주사위[6]
        print(주사위[1])
