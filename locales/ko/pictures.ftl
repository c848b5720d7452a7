## Players

heading-die = 주사위
heading-board = 지도 위에서 주사위 굴리기
heading-curve = 세대별로 보는 드래곤 커브
heading-grid = 드래곤 커브와 정사각형
titled = { $title }. { $caption }

player-back = 이전
player-play = 재생
player-pause = 멈춤
player-forward = 다음
player-position = 재생 위치
player-step = 명령 번호
player-curve = 커브
player-generation = 세대
player-line = 출력 줄 번호
player-output = 출력 (수를 누르면 그 수를 출력하는 명령으로 이동합니다)
player-keys = 단축키: ←, → 한 단계씩 이동 · Home, End 처음과 끝 · Space 재생

panel-input = 입력 ({ $lines }줄)
panel-input-start = 입력의 앞부분
panel-answer = 정답
panel-output = 지금까지의 출력
panel-nothing = (출력 없음)

legend-die = 주사위와 윗면의 수
legend-under = 주사위 아래 칸의 수
legend-visited = 주사위가 지나간 칸
legend-ignored = 무시된 명령
legend-square = 네 꼭짓점이 모두 커브 위에 있는 정사각형만 셉니다
legend-counted = 개수에 포함된 정사각형
legend-new-square = 이번 커브로 생긴 정사각형
legend-point = 커브 위의 점
legend-badge = 커브의 번호와 시작점
legend-old-half = 이전 세대
legend-new-half = 회전해서 붙인 부분
legend-pivot = 회전의 중심

## Pictures of dice

face = { $name ->
        [top] 윗면
        [north] 북쪽 면
        [east] 동쪽 면
        [west] 서쪽 면
        [south] 남쪽 면
       *[bottom] 바닥면
    }
face-label = { $name ->
        [top] 윗면
        [north] 북쪽
        [east] 동쪽
        [west] 서쪽
        [south] 남쪽
       *[bottom] 바닥면
    }
compass = { $name ->
        [East] 동쪽
        [West] 서쪽
        [North] 북쪽
       *[South] 남쪽
    }
compass-letter = { $name ->
        [East] 동
        [West] 서
        [North] 북
       *[South] 남
    }
die-title = 주사위: { $faces }
die-faces = 윗면 { $top }, 북쪽 { $north }, 동쪽 { $east }, 서쪽 { $west }, 남쪽 { $south }, 바닥면
    { $bottom }

board-x = x (행) →
board-y = y (열) →
board-cell = 칸
board-title = { $rows } x { $columns } 지도
board-caption = 주사위는 ({ $row }, { $column })에 있고 윗면은 { $top }입니다. 그 칸에 쓰인 수는
    { $under }입니다.
board-part = { $rows } x { $columns } 지도에서 주사위 주변만 보여 줍니다.

step-start = 시작
step-title = { $number }번째 명령(전체 { $total }개)
step-takes = { $way }으로 굴러 ({ $row }, { $column })에 도착합니다. 칸의 수({ $bottom })가 바닥면에
    복사되고 칸은 0이 됩니다. 출력의 { $line }번째 줄은 { $top }입니다.
step-copies = { $way }으로 굴러 ({ $row }, { $column })에 도착합니다. 칸이 0이므로 바닥면의
    수({ $bottom })가 칸에 복사됩니다. 출력의 { $line }번째 줄은 { $top }입니다.
step-ignored = ({ $row }, { $column })에서 { $way }으로 가면 지도를 벗어나므로 명령을 무시합니다. 아무것도
    출력하지 않습니다.
trace-part = 명령 { $total }개 중 { $first }번째부터 { $last }번째까지만 보여 줍니다.

## Pictures of curves

plot-span = 가로 x = { $left }..{ $right }, 세로 y = { $top }..{ $bottom }
plot-coarse = 간략하게 그렸습니다. 그림의 한 줄이 { $units }칸에 해당합니다.

curve-start = 시작
curve-end = 끝
curve-way = { $direction ->
        [0] 오른쪽
        [1] 위쪽
        [2] 왼쪽
       *[3] 아래쪽
    }
curve-title = { $generation }세대(마지막은 { $last }세대)
curve-ends = { $start }에서 { $end }까지 선분 { $segments }개로 이어집니다.
curve-lettered-ends = S { $start }에서 E { $end }까지 선분 { $segments }개로 이어집니다.
curve-turned = { $ends } 굵은 절반은 가는 절반을 { $pivot } 기준으로 시계 방향으로 90도 돌린 것입니다.
curve-coarse = { $past }세대를 넘으면 여러 선분을 선 하나로 줄여서 그립니다.

grid-empty = 커브를 그리기 전
grid-rule = 네 꼭짓점이 모두 커브 위에 있는 정사각형을 셉니다.
grid-title = { $number }번째 커브(전체 { $count }개)
grid-curve = ({ $x }, { $y })에서 { $way }으로 시작하는 { $generation }세대 커브입니다.
grid-adds = { $curve } { $added ->
        [0] 새로 생긴 정사각형은 없고, 지금까지 모두 { $all }개입니다.
       *[other] 정사각형이 { $added }개 늘어 모두 { $all }개입니다.
    }
grid-all = 전체 커브
grid-total = 커브 { $curves }개로 만들어진 정사각형은 모두 { $squares }개입니다.
grid-key = # 표시는 네 꼭짓점이 모두 커브 위에 있는 정사각형입니다.
grid-first = 처음 { $count }개의 커브만 보여 줍니다.
grid-coarse = 점과 정사각형은 빼고 간략하게 그렸습니다.
