## Dragon: the rules that explanations end with

rule-growth = 다음 세대는 지금까지의 방향을 뒤에서부터 읽으며 각각 1을 더한 값(4로 나눈 나머지)을
    이어 붙입니다. 예를 들어 0 1의 다음 세대는 0 1 2 1입니다.
rule-range = 점의 좌표는 0부터 100까지이므로 격자는 101 x 101이어야 하고, 정사각형의 왼쪽 위
    꼭짓점은 0부터 99까지입니다.
rule-corners = (x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1) 네 점이 모두 표시된 정사각형만 셉니다.
rule-marking = 시작점을 표시하고, 한 칸 이동할 때마다 도착한 점을 표시하세요.

## Dragon: reading and stepping

mistake-x-y-swapped = 시작점을 읽을 때와 이동할 때 x, y의 뜻이 서로 다릅니다. 먼저 주어지는 x가 0번,
    2번 방향으로 움직이는 좌표입니다. 입력에서 두 수를 읽는 순서를 바꾸면 서로 맞습니다.
mistake-curves-start-off-by-one = 커브의 시작점이 x와 y 모두 하나씩 어긋나 있습니다. 입력 좌표는
    0부터 세므로 읽은 그대로 쓰세요.
mistake-direction-ignored = 모든 커브가 0번 방향으로 시작합니다. 방향 목록은 그 커브의 d로 시작해야
    합니다.
mistake-direction-and-generation-swapped = 입력에서 방향과 세대를 서로 바꿔 읽고 있습니다. 입력은
    x, y, d, g 순서입니다.
mistake-first-curve-skipped = 첫 번째 커브를 그리지 않습니다. N개의 커브를 모두 그리세요.
mistake-last-curve-skipped = 마지막 커브를 그리지 않습니다. N개의 커브를 모두 그리세요.
mistake-y-grows-upwards = 위와 아래가 서로 바뀌었습니다. y는 아래로 갈수록 커지므로 이동 배열에서
    1번 방향(위쪽)은 y - 1, 3번 방향(아래쪽)은 y + 1입니다.
mistake-left-right-swapped = 왼쪽과 오른쪽이 서로 바뀌었습니다. 이동 배열에서 0번 방향(오른쪽)은 x +
    1, 2번 방향(왼쪽)은 x - 1입니다.
mistake-direction-step = { $direction }번 방향({ direction-name })의 x, y 변화량이 ({ $x },
    { $y })입니다. 올바른 값은 ({ $right_x }, { $right_y })입니다.
mistake-directions-fall-through = 각 방향이 그 뒤 번호 방향들의 이동까지 모두 실행합니다.
    { rule-break }
mistake-direction-kept-as-text = 첫 방향이 문자열로 남아 있어서 1을 더하면 뒤에 이어 붙습니다. "1" +
    1의 결과는 "11"입니다. 입력을 읽을 때 d를 숫자로 바꾸세요.
mistake-curve-array-too-small = 커브가 20개이면 항상 런타임 에러가 납니다. 커브를 담는 배열이 하나
    모자랄 때 이렇게 됩니다. 인덱스 1부터 쓰는 배열은 크기가 21이어야 합니다.

## Dragon: growing a curve

mistake-turn = 새로 붙는 절반에서 { $direction }번 방향이 { $got }번 방향으로 바뀝니다. { $due }번
    방향으로 바뀌어야 합니다.
mistake-turns-the-other-way = 새로 붙는 절반이 반대 방향으로 회전합니다. { rule-growth }
mistake-not-reversed = 방향을 뒤에서부터 읽지 않습니다. { rule-growth }
mistake-not-reversed-and-other-way = 방향을 뒤에서부터 읽지 않고, 회전 방향도 반대입니다.
    { rule-growth }
mistake-turn-not-wrapped = 3번 방향이 존재하지 않는 4번 방향이 됩니다. 괄호까지 넣어 (d + 1) % 4로
    쓰세요. { rule-growth }
mistake-turn-wraps-at-3 = 방향은 4개인데 3으로 나눈 나머지를 씁니다. { rule-growth }
mistake-reversed-in-place = 방향 목록 자체를 뒤집어서 앞쪽 절반의 순서까지 바뀝니다. 복사본을
    뒤집으세요. { rule-growth }
mistake-reversed-walk-from-a-moving-end = 뒤에서부터 읽는 동안 목록이 길어져서 기준이 되는 끝이
    움직입니다. 이어 붙이기 전의 길이를 저장해 두세요. { rule-growth }
mistake-reversed-walk-starts-at-0 = 인덱스를 0, -1, -2 순서로 읽어서 첫 번째 방향부터 시작합니다.
    -1부터 시작해야 합니다. { rule-growth }
mistake-reversed-walk-starts-past-the-end = 1세대 이상의 커브에서는 항상 런타임 에러가 납니다.
    목록의 길이를 인덱스로 삼아 읽기 시작할 때 이렇게 됩니다. 마지막 인덱스는 (길이 - 1)입니다.
    { rule-growth }
mistake-reversed-walk-goes-too-far = 인덱스 -1까지 읽어서 방향을 하나 더 붙입니다. 인덱스 0까지만
    읽으세요. { rule-growth }
mistake-curves-never-grow = 모든 커브가 선분 하나에서 더 자라지 않습니다. 뒤에서부터 읽는 범위가
    마지막 인덱스와 0을 모두 포함하는지, 만든 방향을 실제로 이어 붙이는지 확인하세요.
    { rule-growth }
mistake-one-segment-per-generation = 한 세대에 방향을 하나만 붙입니다. 세대마다 목록의 길이가 두
    배가 되어야 합니다. { rule-growth }
mistake-new-half-put-first = 새 절반을 기존 방향 앞에 붙입니다. { rule-growth }
mistake-old-half-lost = 새 절반이 기존 방향을 대체합니다. { rule-growth }
mistake-pivot-not-the-end = 회전한 점을 앞에서부터 붙여서, 다음 세대가 끝점이 아닌 점을 중심으로
    회전합니다. 뒤에서부터 붙이세요. 시작점을 회전한 점이 새 끝점입니다.
mistake-pivot-moves = 점마다 바로 앞에 붙인 점을 중심으로 회전합니다. 반복문에 들어가기 전에 커브의
    끝점을 저장해 두고, 모든 점을 그 점을 중심으로 회전하세요.
mistake-one-step-too-many = 커브마다 끝점에서 한 칸 더 이동합니다. g세대의 선분은 2^g개이므로, 0부터
    세는 반복문은 2^g 직전에 멈춰야 합니다.
mistake-segments-miscounted = g세대 커브의 선분을 { $formula }개만큼 그립니다. 선분은 2의 g제곱, 즉
    1 << g개여야 합니다.
mistake-one-generation-too-few = 커브가 한 세대 덜 자랍니다. g세대는 첫 선분을 g번 두 배로 늘린
    것으로, 선분이 2^g개입니다.
mistake-one-generation-too-many = 커브가 한 세대 더 자랍니다. 0세대는 선분 1개이고 g세대는 선분
    2^g개입니다.
mistake-generation-0-not-drawn = 0세대 커브를 그리지 않습니다. 0세대는 선분 하나이며 양 끝점을 모두
    표시해야 합니다.
mistake-generation-does-not-fit = { $generation }세대부터 항상 런타임 에러가 납니다. 배열이 작을 때
    이렇게 됩니다. 세대는 0부터 10까지 11개이고, 10세대는 선분이 1024개, 점이 1025개입니다.

## Dragon: marking points

mistake-start-not-marked = 커브의 시작점을 표시하지 않습니다. { rule-marking }
mistake-second-point-not-marked = 첫 선분의 끝점을 표시하지 않습니다. { rule-marking }
mistake-end-not-marked = 커브의 마지막 점을 표시하지 않습니다. 점은 선분보다 하나 더 많습니다.
    { rule-marking }
mistake-every-step-from-the-start = 위치가 갱신되지 않아서 매번 시작점에서 이동합니다.
    { rule-marking }
mistake-first-step-skipped = 첫 선분을 따라 이동하지 않아서 나머지 부분이 시작점에서 출발합니다.
    { rule-marking }
mistake-old-steps-walked-again = 세대마다 이전 끝점에서 목록 전체를 다시 따라갑니다. 새로 붙은
    절반만 따라가거나, 마지막 세대까지 만든 뒤 한 번만 따라가세요. { rule-marking }
mistake-only-the-ends-marked = 커브의 양 끝점만 표시합니다. 표시하는 코드가 이동 반복문 밖에
    있습니다. { rule-marking }
mistake-range-test-too-narrow = 이동한 점은 두 좌표가 모두 { $first }..{ $last } 범위일 때만
    표시됩니다. 점의 좌표는 0 이상 100 이하이며, 커브는 이 범위를 벗어나지 않습니다.
mistake-origin-always-marked = 어떤 커브도 지나지 않는 (0, 0)이 표시됩니다. 배열에서 쓰지 않은 0을
    점으로 읽을 때 이렇게 됩니다. 그 커브에 속한 점만 표시하세요.
mistake-start-marked-transposed = 시작점과 나머지 점을 표시할 때 x, y 순서가 서로 다릅니다. 두
    곳에서 같은 순서로 격자에 접근하세요.
mistake-directions-carried-over = 커브가 바뀔 때 방향 목록을 비우지 않아서 이전 커브의 방향이 남아
    있습니다. 커브마다 새 목록으로 시작하세요.
mistake-position-carried-over = 각 커브가 이전 커브의 끝점에서 시작합니다. 커브마다 주어진 x, y에서
    시작하세요.

## Dragon: the grid, and counting its squares

mistake-grid-too-small = 격자가 99까지만 있어서 좌표 100이 배열의 범위를 벗어납니다. { rule-range }
mistake-grid-lines-shared = 격자의 모든 행이 같은 리스트여서 한 점을 표시하면 모든 행에 표시됩니다.
    리스트 하나를 반복하거나 fill로 채우지 말고, 행마다 새로 만드세요.
mistake-second-visit-unmarks = 두 번 지난 점이 표시되지 않은 것으로 처리됩니다. 방문 횟수를 더하고
    1과 비교할 때 이렇게 됩니다. 더하지 말고 표시만 하세요.
mistake-count-starts-at-1 = 좌표 0에 있는 정사각형을 세지 않습니다. 확인할 곳은 { $axes ->
        [x] x 반복문의
        [y] y 반복문의
       *[both] x, y 반복문의
    } 시작값입니다. { rule-range }
mistake-count-stops-at-98 = 좌표 100에 닿는 정사각형을 세지 않습니다. { $axes ->
        [x] x 반복문의
        [y] y 반복문의
       *[both] x, y 반복문의
    } 끝값과, 좌표 100의 점을 표시하지 못하게 막는 조건이 없는지 확인하세요. { rule-range }
mistake-count-stops-at-97 = 좌표 98, 99에 있는 정사각형을 세지 않습니다. 확인할 곳은 { $axes ->
        [x] x 반복문의
        [y] y 반복문의
       *[both] x, y 반복문의
    } 끝값입니다. { rule-range }
mistake-count-runs-past-the-grid = 좌표 100을 왼쪽 위 꼭짓점으로 삼아서 격자 밖인 101을 읽습니다.
    정사각형을 세는 반복문은 99까지만 돌리세요. { rule-range }
mistake-count-starts-before-the-grid = 정사각형을 셀 때 격자 밖인 -1을 읽습니다. 왼쪽과 위쪽 점을
    확인하는 방식이라면 반복문을 1부터 100까지 돌리세요.
mistake-count-wraps-past-x-100 = x = 100을 정사각형의 왼쪽 변으로 삼아서, 다음 행의 x = 0을 오른쪽
    변으로 읽습니다. 정사각형을 세는 반복문은 99까지만 돌리세요. { rule-range }
mistake-count-wraps-past-y-100 = y = 100을 정사각형의 윗변으로 삼아서, 다음 열의 y = 0을 아랫변으로
    읽습니다. 정사각형을 세는 반복문은 99까지만 돌리세요. { rule-range }
mistake-corner-not-tested = 정사각형의 { corner-name } 꼭짓점을 검사하지 않습니다. 빠뜨렸거나
    다른 꼭짓점을 두 번 검사하고 있습니다. { rule-corners }
mistake-corner-misplaced = 정사각형의 { corner-name } 꼭짓점 대신 ({ $x }, { $y })만큼 떨어진
    점을 검사합니다. { rule-corners }
mistake-corner-crossed = 정사각형의 { corner-name } 꼭짓점을 찾을 때 x 자리에 { $x }, y 자리에
    { $y } 좌표를 씁니다. 각 인덱스에 어느 반복 변수를 썼는지 확인하세요. { rule-corners }
mistake-any-corner-is-enough = 꼭짓점이 하나만 표시되어도 셉니다. 조건이 or로 연결되어 있습니다.
    { rule-corners }
mistake-three-corners-are-enough = 꼭짓점이 세 개만 표시되어도 셉니다. { rule-corners }
mistake-corners-joined-by-or = 꼭짓점 조건 사이에 or가 하나 섞여 있어서 일부만 표시되어도 셉니다.
    { rule-corners }
mistake-counts-by-sides = 네 변이 모두 그려진 정사각형만 셉니다. 네 꼭짓점만 커브 위에 있으면
    됩니다.
mistake-square-counted-twice = 격자의 { corner-name } 구석에 있는 정사각형을 두 번 셉니다.
    가장자리를 따로 처리하지 말고, 왼쪽 위 꼭짓점을 0부터 99까지 한 번씩만 검사하세요.
mistake-curves-counted-apart = 커브마다 격자를 새로 씁니다. 모든 커브는 한 격자에 그리며, 한
    정사각형의 꼭짓점이 서로 다른 커브에 속해도 됩니다. 격자는 한 번만 만들고 마지막 커브까지 그린
    뒤에 세세요.
mistake-counted-after-each-curve = 커브를 하나 그릴 때마다 정사각형을 더해서 같은 정사각형을 여러 번
    셉니다. 마지막 커브까지 그린 뒤 한 번만 세세요.
mistake-count-off-by-one = 답이 항상 1만큼 { $side ->
        [high] 큽니다
       *[low] 작습니다
    }. 개수는 0에서 시작하고 그대로 출력하세요.
mistake-one-square-per-line = 격자의 한 행(또는 열)에서 정사각형을 하나까지만 셉니다. 하나를 찾은
    뒤에도 안쪽 반복문을 빠져나오지 마세요.
mistake-only-the-last-line-counted = 격자의 마지막 행(또는 열)에 있는 정사각형만 셉니다. 반복문
    안에서 개수를 초기화하거나 검사가 반복문 밖에 있지 않은지 확인하세요.
mistake-count-stops-at-one-square = 답이 1을 넘지 않습니다. 정사각형마다 1을 더하고(= 또는 =+ 말고
    +=) 나머지도 계속 검사하세요.
mistake-count-never-set = 답이 항상 음수이거나, 터무니없이 크거나, 숫자가 아닙니다. 개수를 세는
    변수를 초기화하지 않으면 이렇게 됩니다. 세기 전에 0으로 초기화하세요.
mistake-no-square-ever-counted = 답이 항상 0입니다. 원인은 출력만으로 알 수 없습니다. 점이 실제로
    표시되는지(= 대신 ==를 쓰거나 다른 격자에 표시), 조건이 참이 될 수 있는지, 개수가 늘어나는지
    확인하세요.
