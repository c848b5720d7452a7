## Mistakes: how they are put together

mistake-lead = { $count ->
        [1] 의심되는 실수 ({ $name }):
       *[other] 의심되는 실수 { $number }/{ $count } ({ $name }):
    }
mistake-sentences = { $first } { $second }
mistake-one-of = 다음 { $count }가지 설명은 출력만으로 구별할 수 없으니 소스 코드에서 확인해 보세요.
mistake-choice = ({ $number }) { $explanation }
mistake-extra-output = 정답 외의 내용도 출력하고 있습니다. 채점기는 출력 전체를 읽으므로 정답만
    출력하고, 디버그 출력은 표준 에러(stderr)로 보내세요.
mistake-way = { $way ->
        [east] 동쪽
        [west] 서쪽
        [north] 북쪽
        [south] 남쪽
        [right] 오른쪽
        [up] 위쪽
        [left] 왼쪽
       *[down] 아래쪽
    }
mistake-corner = { $corner ->
        [top-left] 왼쪽 위
        [top-right] 오른쪽 위
        [bottom-left] 왼쪽 아래
       *[bottom-right] 오른쪽 아래
    }

## What the runs show when no mistake is named

seen-lead = 실행해서 확인한 점:
seen-extra-output = 정답 외의 내용도 출력합니다. 그 부분을 빼고 보면 입력 { $passed }개는 맞지만
    틀리는 입력도 있으므로 다른 실수가 더 있습니다.
seen-commands = K가 { $most } 이하인 입력 { $passed }개는 모두 맞았고, K = { $least }일 때부터
    틀립니다.
seen-rows = N이 { $most } 이하인 입력 { $passed }개는 모두 맞았고, N = { $least }일 때부터 틀립니다.
seen-columns = M이 { $most } 이하인 입력 { $passed }개는 모두 맞았고, M = { $least }일 때부터
    틀립니다.
seen-largest-cell = 칸의 최댓값이 { $most } 이하인 입력 { $passed }개는 모두 맞았고, 최댓값이
    { $least }일 때부터 틀립니다.
seen-generation = 가장 높은 세대가 { $most } 이하인 입력 { $passed }개는 모두 맞았고,
    { $least }세대가 있을 때부터 틀립니다.
seen-reach = 커브가 { $axis } <= { $most } 범위에 있는 입력 { $passed }개는 모두 맞았고, { $axis } =
    { $least }에 닿을 때부터 틀립니다.
seen-curves = 커브가 { $most ->
        [1] 하나뿐인
       *[other] { $most }개 이하인
    } 입력 { $passed }개는 모두 맞았고, 커브가 { $least }개일 때부터 틀립니다.
seen-oblong-map = N과 M이 다를 때만 틀립니다. 그렇지 않은 입력 { $passed }개는 모두 맞았습니다.
seen-start-off-the-diagonal = 시작 위치의 행과 열이 다를 때만 틀립니다. 그렇지 않은 입력
    { $passed }개는 모두 맞았습니다.
seen-generation-0 = 0세대 커브가 있을 때만 틀립니다. 그렇지 않은 입력 { $passed }개는 모두
    맞았습니다.
seen-shared-start = 시작점이 같은 커브가 있을 때만 틀립니다. 그렇지 않은 입력 { $passed }개는 모두
    맞았습니다.
seen-any-edge = 커브가 격자의 가장자리에 닿을 때만 틀립니다. 그렇지 않은 입력 { $passed }개는 모두
    맞았습니다.
seen-line-0 = 커브가 { $axis } = 0에 닿을 때만 틀립니다. 그렇지 않은 입력 { $passed }개는 모두
    맞았습니다.
seen-direction = { $direction }번 방향({ mistake-way })으로 시작하는 커브가 있을 때만 틀립니다.
    그렇지 않은 입력 { $passed }개는 모두 맞았습니다.
seen-roll = 처음 { mistake-way }으로 굴리기 전에는 틀린 줄이 없습니다. 그런 경우가 없는 입력
    { $passed }개는 모두 맞았습니다.
seen-ignored-command = 지도를 벗어나는 명령이 나오기 전에는 틀린 줄이 없습니다. 그런 경우가 없는
    입력 { $passed }개는 모두 맞았습니다.
seen-wall = 지도의 { mistake-way }으로 벗어나는 명령이 나오기 전에는 틀린 줄이 없습니다. 그런 경우가
    없는 입력 { $passed }개는 모두 맞았습니다.
seen-return = 주사위가 지나온 칸으로 돌아오기 전에는 틀린 줄이 없습니다. 그런 경우가 없는 입력
    { $passed }개는 모두 맞았습니다.
seen-border = 주사위가 { $way ->
        [east] 마지막 열에
        [west] 0열에
        [north] 0행에
       *[south] 마지막 행에
    } 닿기 전에는 틀린 줄이 없습니다. 그런 경우가 없는 입력 { $passed }개는 모두 맞았습니다.
note-keeps-state = 같은 입력({ $case })을 다시 주었더니 답이 달라졌습니다. 전역 변수나 기본 인자처럼
    호출 사이에 남는 상태가 있습니다. 필요한 값은 모두 함수 안에서 초기화하세요.
note-unsteady = 같은 입력({ $case })을 다시 주었더니 답이 달라졌습니다. 답이 입력 외의 것에 좌우되고
    있습니다. 난수, 시각, 스레드, 집합의 순회 순서에 의존하는 곳이 없는지 확인하세요.

## The labels of a counterexample

label-title = 다음 입력(반례)에서 틀립니다:
label-map = { $rows }행 { $columns }열 지도, { $row }행 { $column }열에서 시작, 명령 { $count }개
label-row = { $row }행
label-list = { $first }, { $second }
label-more = { "..." }
label-curves = 커브 { $count }개
label-curve = x = { $x }, y = { $y }에서 { mistake-way }으로 시작, { $generation }세대

## The right run beside the solution's

contrast-alone = 올바른 동작:
contrast-heading = 올바른 동작과 내 코드의 동작
contrast-right = 올바른 상태
contrast-yours = 내 코드
contrast-legend = 서로 다른 곳
contrast-step = { $step ->
        [0] 시작할 때부터 상태가 다릅니다:
       *[other] { $step }단계에서 처음으로 상태가 달라집니다:
    }
contrast-due = 올바른 동작: { $caption }
contrast-face = 내 코드의 { $face } 값은 { $got }, 올바른 값은 { $due }입니다.
contrast-cell = 내 코드의 ({ $row }, { $column }) 칸은 { $got }, 올바른 값은 { $due }입니다.
contrast-map = 내 코드의 지도는 { $rows }행 { $columns }열입니다.
contrast-position = { $place ->
        [off] 내 코드의 주사위는 지도 밖인 ({ $row }, { $column })에 있습니다.
       *[on] 내 코드의 주사위는 ({ $row }, { $column })에 있습니다.
    }
contrast-prints = 내 코드의 출력은 { $number }입니다.
contrast-prints-nothing = 내 코드는 아무것도 출력하지 않습니다.
contrast-prints-something = 내 코드는 0~9가 아닌 값을 출력합니다.
contrast-no-number = 내 코드의 값 중 0~9가 아닌 것은 0으로 그렸습니다.
contrast-crashed = 내 코드는 이 단계를 마치기 전에 런타임 에러가 납니다.
contrast-stars = 서로 다른 값 옆에는 별표(*)를 붙였습니다.
contrast-curve = { $number }번 커브에서 처음으로 점이 달라집니다:
contrast-counting = 점은 맞게 표시했지만 정사각형을 세는 과정이 다릅니다:
contrast-curve-title = 커브 { $total }개 중 { $number }번
contrast-count-title = 정사각형 세기
contrast-same-points = 여기까지는 표시된 점이 같습니다.
contrast-lacks-points = 내 코드가 표시하지 않은 점 { $count }개: { $points }.
contrast-adds-points = 내 코드가 잘못 표시한 점 { $count }개: { $points }.
contrast-lacks-squares = 내 코드가 세지 않은 정사각형 { $count }개(왼쪽 위 꼭짓점): { $points }.
contrast-adds-squares = 내 코드가 잘못 센 정사각형 { $count }개(왼쪽 위 꼭짓점): { $points }.
contrast-count = 정답은 { $due }이고 내 코드의 답은 { $count }입니다.
contrast-curve-crashes = 내 코드는 이 커브를 그리다가 런타임 에러가 납니다.
contrast-count-crashes = 내 코드는 정사각형을 세다가 런타임 에러가 납니다. 강조한 점 옆의 격자
    바깥을 읽습니다.
contrast-signs = 그림에서 #은 정사각형, *는 이쪽에만 있는 것(또는 문제가 되는 것), ?는 이쪽에만 없는
    것입니다.
