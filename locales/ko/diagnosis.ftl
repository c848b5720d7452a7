## Mistakes: how they are put together

mistake-lead = { $count ->
        [1] 의심되는 실수: { $title }.
       *[other] 의심되는 실수 { $number }/{ $count }: { $title }.
    }
mistake-lead-unconfirmed = { $count ->
        [1] 다음 실수가 있는 것처럼 동작합니다: { $title }.
       *[other] 다음 실수가 있는 것처럼 동작합니다 ({ $number }/{ $count }): { $title }.
    }
mistake-sentences = { $first } { $second }
mistake-one-of = 다음 { $count }가지 설명은 출력만으로 구별할 수 없으니 소스 코드에서 확인해 보세요.
mistake-choice = ({ $number }) { $explanation }
mistake-extra-output = 정답 외의 내용도 출력하고 있습니다. 채점기는 출력 전체를 읽으므로 정답만
    출력하고, 디버그 출력은 표준 에러(stderr)로 보내세요.
direction-name = { $way ->
        [east] 동쪽
        [west] 서쪽
        [north] 북쪽
        [south] 남쪽
        [right] 오른쪽
        [up] 위쪽
        [left] 왼쪽
       *[down] 아래쪽
    }
corner-name = { $corner ->
        [top-left] 왼쪽 위
        [top-right] 오른쪽 위
        [bottom-left] 왼쪽 아래
       *[bottom-right] 오른쪽 아래
    }

## What the runs show when no mistake is named

seen-lead = 실행해서 확인한 점:
seen-extra-output = 정답 외의 내용도 출력합니다. 그 출력부터 지운 뒤 다시 채점하세요.
seen-commands = K가 { $most } 이하인 입력 { $passed }개는 모두 맞았고, K = { $least }인 입력에서
    틀렸습니다.
seen-rows = { $most ->
        [1] N = 1인
       *[other] N이 { $most } 이하인
    } 입력 { $passed }개는 모두 맞았고, N = { $least }인 입력에서 틀렸습니다.
seen-columns = { $most ->
        [1] M = 1인
       *[other] M이 { $most } 이하인
    } 입력 { $passed }개는 모두 맞았고, M = { $least }인 입력에서 틀렸습니다.
seen-largest-cell = 칸의 최댓값이 { $most } 이하인 입력 { $passed }개는 모두 맞았고, 최댓값이
    { $least }인 입력에서 틀렸습니다.
seen-generation = { $most ->
        [0] 0세대
       *[other] { $most }세대 이하의
    } 커브만 있는 입력 { $passed }개는 모두 맞았고, { $least }세대 커브가 있는 입력에서 틀렸습니다.
seen-reach = 커브가 { $axis } <= { $most } 범위에 있는 입력 { $passed }개는 모두 맞았고, { $axis } =
    { $least }에 닿는 입력에서 틀렸습니다.
seen-curves = 커브가 { $most ->
        [1] 하나뿐인
       *[other] { $most }개 이하인
    } 입력 { $passed }개는 모두 맞았고, 커브가 { $least }개인 입력에서 틀렸습니다.
note-keeps-state = 같은 입력({ $case })을 다시 주었더니 답이 달라졌습니다. 전역 변수나 기본 인자처럼
    호출 사이에 남는 상태가 있습니다. 필요한 값은 모두 함수 안에서 초기화하세요.
note-unsteady = 같은 입력({ $case })을 다시 주었더니 답이 달라졌습니다. 답이 입력 외의 것에 좌우되고
    있습니다. 난수, 시각, 스레드, 집합의 순회 순서에 의존하는 곳이 없는지 확인하세요.
note-inquiry-cut-short = 실행이 너무 오래 걸려서 원인 찾기를 중간에 멈췄습니다. 실수를 찾지 못했을
    수 있고, 더 작은 반례가 있을 수도 있습니다.
note-not-ended = { $seconds }초가 지나도 끝나지 않았습니다. 반복문의 조건이 계속 참이거나 순회 중인
    리스트가 계속 길어져서 끝나지 않거나, 아니면 매우 느린 코드입니다.
note-slow = 시간을 더 주면 이 입력에서 { $time }초 만에 { $outcome ->
        [AC] 정답을 출력합니다
        [WA] 틀린 답을 출력합니다
       *[RE] 런타임 에러가 납니다
    }. 시간 제한은 { $limit }초입니다.
note-slow-line = { $timing } 시간은 주로 인용한 코드나 그 코드를 감싼 반복문에서 걸리는 것으로
    보입니다. 리스트 탐색이나 복사 같은 작업을 되풀이하고 있지 않은지 확인하세요.
next-slow = 위 입력에서 계산량이 줄어들도록 고친 뒤 다시 검사하세요.

## The labels of a counterexample

label-title = 다음 입력(반례)에서 틀립니다:
label-map = { $rows }행 { $columns }열 지도, { $row }행 { $column }열에서 시작, 명령 { $count }개
label-row = { $row }행
label-list = { $first }, { $second }
label-more = { "..." }
label-curves = 커브 { $count }개
label-curve = x = { $x }, y = { $y }에서 { direction-name }으로 시작, { $generation }세대

## The right run beside the solution's

contrast-alone = 올바른 동작:
contrast-unconfirmed = 아래의 "내 코드"는 위 설명대로 동작한다고 가정하고 그린 것입니다. { $title }
contrast-heading = 올바른 동작과 내 코드의 동작
contrast-right = 올바른 상태
contrast-yours = 내 코드
contrast-legend = 서로 다른 곳
contrast-step = { $step ->
        [0] 시작할 때부터 주사위나 지도가 다릅니다:
       *[other] { $step }번째 명령에서 주사위나 지도가 처음으로 달라집니다:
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
contrast-crashed = 내 코드는 이 명령을 마치기 전에 런타임 에러가 납니다.
contrast-stars = 서로 다른 값 옆에는 별표(*)를 붙였습니다.
contrast-curve = { $number }번째 커브에서 표시한 점이 처음으로 달라집니다:
contrast-counting = 정사각형을 세는 과정에서 차이가 납니다:
contrast-curve-title = { $number }번째 커브(전체 { $total }개)
contrast-count-title = 정사각형 세기
contrast-same-points = 여기까지는 표시된 점이 같습니다.
contrast-lacks-points = 내 코드가 표시하지 않은 점 { $count }개: { $points }.
contrast-adds-points = 내 코드가 잘못 표시한 점 { $count }개: { $points }.
contrast-lacks-squares = 내 코드가 세지 않은 정사각형 { $count }개(왼쪽 위 꼭짓점): { $points }.
contrast-adds-squares = 내 코드가 개수에 잘못 포함한 정사각형 { $count }개(왼쪽 위 꼭짓점): { $points }.
contrast-count = 정답은 { $due }이고 내 코드의 답은 { $count }입니다.
contrast-curve-crashes = 내 코드는 이 커브를 그리다가 런타임 에러가 납니다.
contrast-count-crashes = 내 코드는 정사각형을 세다가 런타임 에러가 납니다. 강조한 점 옆의 격자
    바깥을 읽습니다.
contrast-crash-signs = #은 개수에 포함된 정사각형이고, *나 ?로 표시한 점은 에러의 원인일 수 있습니다.
contrast-signs = #은 개수에 포함된 정사각형, *는 그 그림에만 있는 점이나 정사각형, ?는 그 그림에서 빠진 점이나
    정사각형입니다.
