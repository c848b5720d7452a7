## Dice: the rules that explanations end with

rule-bounds = 0부터 셀 때, 0 <= 행 < N이고 0 <= 열 < M인 칸으로만 이동할 수 있습니다.
rule-ignored = 이런 명령에서는 아무것도 바꾸지 않고 출력도 하지 않아야 합니다. 다음 칸을 먼저
    검사하고, 지도 밖이면 다음 명령으로 넘어가세요.
rule-exchange = 칸이 0이면 바닥면의 수가 칸에 복사되고 바닥면은 그대로입니다. 칸이 0이 아니면 칸의
    수가 바닥면에 복사되고 칸은 0이 됩니다.
rule-printing = 실제로 이동할 때마다 굴린 뒤의 윗면을 출력하세요.
rule-break = switch 문에서는 case마다 break로 끝내세요.
rule-position = 이동한 뒤에는 새 행과 새 열을 모두 현재 위치로 저장하세요.

## Dice: reading and stepping

mistake-start-swapped = 시작 위치를 열, 행 순서로 읽고 있습니다. 입력은 행이 먼저이고 열이 나중인데,
    이 코드는 두 수를 반대로 씁니다. 입력을 읽는 곳에서 순서만 바꾸고, 지도의 인덱스는 그대로
    두세요.
mistake-start-ignored = 주사위가 항상 0행 0열에서 시작합니다. 입력 첫 줄에 주어진 행과 열에서
    시작하세요.
mistake-start-off-by-one = 시작 위치의 행과 열이 하나씩 어긋나 있습니다. 입력의 x, y는 지도와
    마찬가지로 0부터 셉니다. 입력을 읽는 곳을 고치세요.
mistake-sizes-swapped = 지도를 M행 N열로 읽고 있습니다. 먼저 주어지는 N이 행의 수입니다. 두 수를
    읽는 순서와 지도를 읽는 반복문을 확인하세요.
mistake-map-made-sideways = N과 M이 다르면 항상 런타임 에러가 납니다. 배열을 M행 N열로 만들고 N행
    M열로 채울 때 이렇게 됩니다. 지도는 N행 M열입니다.
mistake-first-command-skipped = 첫 번째 명령을 실행하지 않습니다. 인덱스 0부터 K개의 명령을 모두
    실행하세요.
mistake-last-command-skipped = 마지막 명령을 실행하지 않습니다. K개의 명령을 모두 실행하세요.
mistake-rows-shared = 지도의 모든 행이 같은 리스트여서 한 칸을 바꾸면 그 열 전체가 바뀝니다. 리스트
    하나를 반복하거나 fill로 채우지 말고, 행마다 새로 만드세요.
mistake-zeros-not-recognised = 칸의 값이 문자열로 남아 있어서 0인지 검사할 때 일부를 놓칩니다.
    문자열 "0"은 숫자 0과 다릅니다. 입력을 읽을 때 숫자로 바꾸세요.
mistake-north-south-swapped = 3번과 4번 명령이 서로 바뀌었습니다. 3번은 북쪽(행 - 1)이고 4번은
    남쪽(행 + 1)입니다.
mistake-east-west-swapped = 1번과 2번 명령이 서로 바뀌었습니다. 1번은 동쪽(열 + 1)이고 2번은 서쪽(열
    - 1)입니다.
mistake-row-and-column-steps-swapped = 동서 이동이 행을 바꾸고 남북 이동이 열을 바꿉니다. 반대가
    되어야 하므로 두 이동 배열을 서로 바꾸세요.
mistake-command-step = { $command }번 명령({ direction-name })의 행과 열 변화량이 ({ $rows },
    { $columns })입니다. 올바른 값은 ({ $right_rows }, { $right_columns })입니다.
mistake-commands-off-by-one = 명령 번호가 하나씩 밀려 있습니다. 명령은 1부터 4까지이므로, 원소가
    4개인 배열에는 (명령 - 1)을, 5개인 배열에는 명령 번호를 그대로 쓰세요.
mistake-position-never-updated = 위치가 갱신되지 않아서 매번 시작 칸에서 출발합니다.
    { rule-position }
mistake-position-stored-crosswise = 이동한 뒤 새 행을 열 자리에, 또는 새 열을 행 자리에 저장합니다.
    { rule-position }
mistake-column-steps-from-the-row = 다음 열을 현재 행에서 계산합니다. 열의 변화량은 현재 열에
    더하세요.
mistake-row-steps-from-the-column = 다음 행을 현재 열에서 계산합니다. 행의 변화량은 현재 행에
    더하세요.
mistake-falls-through = { $command }번 명령({ direction-name })을 처리한 뒤 { $next }번 명령의 코드까지
    실행합니다. { rule-break }
mistake-commands-fall-through = 각 명령이 그 뒤 번호 명령들의 이동까지 모두 실행합니다.
    { rule-break }
mistake-row-never-updated = 현재 위치의 행이 갱신되지 않습니다. { rule-position }
mistake-column-never-updated = 현재 위치의 열이 갱신되지 않습니다. { rule-position }
mistake-start-kept-as-text = 시작 위치가 문자열로 남아 있어서 이동량을 더하면 뒤에 이어 붙습니다.
    "1" + 1의 결과는 "11"입니다. 입력을 읽을 때 x, y를 숫자로 바꾸세요.
mistake-map-array-too-small = 큰 지도에서 런타임 에러가 납니다. 지도 배열이 작을 때 이렇게 됩니다.
    N과 M은 최대 20이고, 인덱스 1부터 쓰는 배열은 크기가 21이어야 합니다.
mistake-command-array-too-small = K가 { $room }보다 크면 항상 런타임 에러가 납니다. 명령이나 답을
    담는 배열이 작을 때 이렇게 됩니다. K는 최대 1000이고, 인덱스 1부터 쓰는 배열은 크기가 1001이어야
    합니다.

## Dice: the bounds, and commands that fail their test

mistake-steps-off = 주사위가 지도의 { $side ->
        [south] 남쪽
        [east] 동쪽
        [north] 북쪽
        [west] 서쪽
        [south-and-east] 남쪽과 동쪽
       *[north-and-west] 북쪽과 서쪽
    } 밖으로 나가는데도 범위 검사에 걸리지 않습니다. { rule-bounds }
mistake-avoids = 범위 검사가 한 칸 어긋나서 주사위가 들어가지 못하는 곳이 있습니다: { $line ->
        [first-row] 첫 행
        [last-row] 마지막 행
        [first-column] 첫 열
        [last-column] 마지막 열
        [first-row-and-column] 첫 행과 첫 열
       *[last-row-and-column] 마지막 행과 마지막 열
    }. { rule-bounds }
mistake-negative-index-wraps = 행이나 열이 음수가 되는 것을 막지 않아서, 인덱스 -1이 지도의 반대쪽
    끝을 가리킵니다. 북쪽이나 서쪽으로 벗어나는 명령도 무시해야 합니다.
mistake-bounds-counted-from-1 = 범위 검사는 행과 열을 1부터 세는데, 시작 위치와 지도는 0부터 셉니다.
    { rule-bounds }
mistake-bounds-swapped = 범위 검사에서 N과 M이 서로 바뀌었습니다. 행은 N과, 열은 M과 비교하세요.
mistake-row-tested-against-m = 범위 검사에서 행을 M과 비교합니다. 행은 N과 비교해야 합니다.
mistake-column-tested-against-n = 범위 검사에서 열을 N과 비교합니다. 열은 M과 비교해야 합니다.
mistake-row-tested-twice = 범위 검사에서 행을 N, M과 각각 비교하고 열은 비교하지 않습니다.
    { rule-bounds }
mistake-column-tested-twice = 범위 검사에서 열을 N, M과 각각 비교하고 행은 비교하지 않습니다.
    { rule-bounds }
mistake-bounds-test-refuses-nothing = 어느 방향에서도 주사위가 지도 밖으로 나가는 것을 막지
    못합니다. 범위 검사가 없거나, 이동 전 위치를 검사하거나, and와 or를 혼동했거나, 칸을 읽은 뒤에
    검사하는지 확인하세요. { rule-bounds }
mistake-map-wraps-round = 지도를 벗어나는 명령에서 주사위가 반대쪽으로 다시 들어옵니다.
    { rule-ignored }
mistake-ignored-command-moves = 지도를 벗어나는 명령에서도 위치가 바뀝니다. { rule-ignored }
mistake-ignored-command-moves-the-row = 지도를 벗어나는 명령에서도 행이 바뀝니다. 이동을 열에서만
    되돌리고 있습니다. { rule-ignored }
mistake-ignored-command-moves-the-column = 지도를 벗어나는 명령에서도 열이 바뀝니다. 이동을 행에서만
    되돌리고 있습니다. { rule-ignored }
mistake-ignored-command-moves-back = 지도를 벗어나는 명령에서 하지도 않은 이동을 되돌립니다.
    { rule-ignored }
mistake-ignored-command-prints = 지도를 벗어나는 명령에서도 윗면을 출력합니다. { rule-ignored }
mistake-ignored-command-prints-a-marker = 지도를 벗어나는 명령에서도 -1, 0, None 같은 값을 답에
    넣습니다. { rule-ignored }
mistake-ignored-command-rolls = 지도를 벗어나는 명령에서도 주사위를 굴립니다. { rule-ignored }
mistake-ignored-command-exchanges = 지도를 벗어나는 명령에서도 바닥면과 현재 칸 사이에서 수를 다시
    복사합니다. { rule-ignored }
mistake-ignored-command-exchanges-and-prints = 지도를 벗어나는 명령에서도 바닥면과 현재 칸 사이에서
    수를 다시 복사하고 출력합니다. { rule-ignored }
mistake-ignored-command-rolls-in-place = 지도를 벗어나는 명령에서도 주사위를 제자리에서 굴리고
    출력합니다. { rule-ignored }
mistake-ignored-command-ends-the-run = 지도를 벗어나는 명령을 만나면 남은 명령까지 모두 건너뜁니다.
    { rule-ignored }
mistake-ignored-command-moves-at-a-side = 지도의 { $side ->
        [south] 남쪽
        [east] 동쪽
        [north] 북쪽
        [west] 서쪽
        [south-and-east] 남쪽과 동쪽
       *[north-and-west] 북쪽과 서쪽
    } 밖으로 벗어나는 명령에서도 위치가 바뀝니다. { rule-ignored }
mistake-position-clamped-past-the-edge = 지도를 벗어난 위치를 N행이나 M열로 되돌리는데, 그곳도 지도
    밖입니다. 마지막 행은 N - 1, 마지막 열은 M - 1입니다.

## Dice: rolls and first faces

mistake-roll-entry = { direction-name }으로 굴릴 때 { $face }에 이전 { $got }의 수가 들어갑니다. 이전
    { $due }의 수가 들어가야 합니다.
mistake-roll-overwrites = 값을 읽기 전에 덮어쓴 것처럼 수 하나가 사라집니다. 네 면은 동시에
    움직이므로, 한 면을 임시 변수에 보관하거나 이전 주사위의 복사본에서 새 주사위를 만드세요.
mistake-roll-may-overwrite = 면을 하나씩 대입하고 있다면, 읽기 전에 덮어쓰는 면이 없는지 확인하세요.
mistake-every-roll-overwrites-a-face = 네 방향 모두 면을 읽기 전에 덮어써서 수가 사라집니다. 이전
    주사위를 담은 변수가 같은 리스트를 가리키고 있다면 실제로 복사하세요. 그렇지 않다면 한 면을 임시
    변수에 보관하세요.
mistake-roll-alike = { $pair ->
        [east-and-west] 동쪽과 서쪽
       *[north-and-south] 북쪽과 남쪽
    } 방향으로 굴릴 때 면이 똑같이 움직입니다. 두 방향은 서로 반대로 움직여야 합니다.
mistake-roll-missing = { direction-name }으로 굴려도 면이 그대로입니다. 그 방향의 분기가 없거나
    실행되지 않는지, break가 빠져서 반대 방향 굴리기까지 실행되는지 확인하세요.
mistake-roll-followed-by-another = { direction-name }으로 굴리면 한 번 더 굴린 것과 같은 결과가 됩니다. break가
    빠졌거나 else if 자리에 if를 쓰지 않았는지, 이때 옮기는 면이 맞는지 확인하세요.
mistake-roll-about-the-wrong-axis = { direction-name }으로 굴릴 때 엉뚱한 네 면이 움직입니다. 동서로
    굴릴 때는 북쪽과 남쪽 면이, 남북으로 굴릴 때는 동쪽과 서쪽 면이 그대로여야 합니다.
mistake-rolls-mixed-up = 명령과 굴리는 방향이 맞지 않아서, 되돌아가도 면이 원래대로 돌아오지
    않습니다. 위치와 마찬가지로 면도 1번 동쪽, 2번 서쪽, 3번 북쪽, 4번 남쪽으로 굴리세요.
mistake-rolls-off-by-one = 위치는 맞게 이동하지만 굴리는 방향의 번호가 하나씩 밀려 있습니다.
    분기에서 비교하는 번호를 실제로 전달하는 값에 맞추세요. 명령 그대로면 1~4, 1을 뺐다면 0~3입니다.
mistake-rolls-fall-through = 각 명령이 그 뒤 번호 명령들의 굴리기까지 모두 실행합니다.
    { rule-break }
mistake-every-roll-loses-two-faces = 굴릴 때 움직이지 않는 두 면이 0이 됩니다. 새 배열에 옮겨
    담는다면 그 두 면도 함께 복사하세요.
mistake-every-roll-alike = 어떤 명령에서도 면을 같은 방향으로 굴립니다. 방향을 고르는 조건을
    확인하세요. 명령이 문자열로 남아 있으면 어떤 숫자와도 같지 않습니다.
mistake-faces-start-numbered = 주사위가 1부터 6까지의 수로 시작합니다. 문제의 전개도에 적힌 수는
    면의 번호일 뿐이고, 처음에는 모든 면이 0입니다.
mistake-faces-start-unset = 처음에 값이 없거나 0~9가 아닌 면이 있습니다. 모든 면을 0으로
    초기화하세요.
mistake-face-starts-wrong = { $face ->
        [top] 윗면의
        [bottom] 바닥면의
       *[side] 옆면 하나의
    } 수가 처음부터 { $number }입니다. 처음에는 모든 면이 0이어야 합니다.
mistake-faces-start-wrong = 처음 주사위에 적힌 수가 { $numbers }입니다. 처음에는 모든 면이 0이어야
    합니다.

## Dice: the bottom face and the cell

mistake-always-swaps = 칸과 바닥면의 수를 항상 맞바꿉니다. { rule-exchange }
mistake-always-takes = 칸이 0일 때도 바닥면이 칸의 수를 가져갑니다. 0인지 검사하는 조건이 참이 되지
    않습니다. { rule-exchange }
mistake-never-copies-back = 0인 칸이 0으로 남습니다. 바닥면의 수를 칸에 복사하지 않거나, else 없이
    이어 쓴 if 때문에 칸이 다시 0이 됩니다. { rule-exchange }
mistake-clears-the-bottom = 바닥면을 칸에 복사한 뒤 바닥면이 0이 됩니다. { rule-exchange }
mistake-cell-not-cleared = 바닥면이 칸의 수를 가져간 뒤에도 칸에 그 수가 남습니다. 칸을 0으로 만들지
    않거나, else 없이 이어 쓴 if 때문에 칸에 다시 복사됩니다. { rule-exchange }
mistake-cell-gets-the-old-bottom = 수를 넘겨준 칸이 0이 되지 않고 이전 바닥면의 수를 받습니다.
    { rule-exchange }
mistake-cell-cleared-to-1 = 수를 넘겨준 칸이 1이 됩니다. { rule-exchange }
mistake-one-taken-for-zero = 1인 칸을 0인 칸처럼 처리합니다. { rule-exchange }
mistake-tests-the-face = 복사 방향을 바닥면이 0인지로 정합니다. 칸이 0인지로 정해야 합니다.
    { rule-exchange }
mistake-exchange-before-the-roll = 주사위를 굴리기 전에 칸과 바닥면 사이에서 수를 복사합니다. 먼저
    굴린 뒤 새 바닥면을 쓰세요. { rule-exchange }
mistake-exchange-with-the-old-cell = 도착한 칸 대신 방금 떠난 칸을 쓰는 곳이 있습니다. 위치를 먼저
    갱신하세요. { rule-exchange }
mistake-exchange-with-a-side-face = 바닥면 대신 옆면을 씁니다. 굴리기 코드에서 바닥면이 몇 번
    인덱스인지 확인하세요. { rule-exchange }
mistake-copies-the-wrong-face = 0인 칸에 복사되는 면이 { $face ->
        [top] 윗면입니다
       *[side] 옆면입니다
    }. { rule-exchange }
mistake-wrong-face-takes = 칸의 수를 받는 면이 { $face ->
        [top] 윗면입니다
       *[side] 옆면입니다
    }. { rule-exchange }
mistake-map-indexed-by-column-first = 지도에 [열][행] 순서로 접근하는 곳이 있습니다. 읽을 때와 같이 [행][열]
    순서로 접근하세요.

## Dice: printing

mistake-bottom-printed = 지도에 닿는 면을 출력하고 있습니다. 지도에 닿는 면은 바닥면이고 출력할 면은
    그 반대쪽인 윗면이므로, 둘 중 하나의 인덱스가 틀렸습니다. { rule-printing }
mistake-side-face-printed = 옆면을 출력하고 있습니다. 굴리기 코드에서 윗면이 몇 번 인덱스인지
    확인하세요. { rule-printing }
mistake-printed-before-the-roll = 주사위를 굴리기 전에 윗면을 출력합니다. { rule-printing }
mistake-cell-printed = 주사위 아래 칸의 수를 출력합니다. { rule-printing }
mistake-printed-only-on-zero = 칸이 0일 때만 윗면을 출력합니다. 출력문이 한쪽 분기 안에 들어가
    있습니다. { rule-printing }
mistake-printed-only-on-a-number = 칸이 0이 아닐 때만 윗면을 출력합니다. 출력문이 한쪽 분기 안에
    있거나 다른 분기가 출력을 건너뜁니다. { rule-printing }
mistake-printed-only-at-the-end = 마지막 명령 뒤에 한 번만 윗면을 출력합니다. 출력문이 반복문 밖에
    있습니다. { rule-printing }
mistake-only-zeros-printed = 0만 출력됩니다. 지도의 수가 윗면까지 전혀 올라오지 않는데, 어디서
    사라지는지는 출력만으로 알 수 없습니다. 바닥면이 수를 받지 못하거나(칸을 먼저 0으로 만듦, 조건이
    반대임, = 대신 ==를 씀), 굴릴 때 수를 잃는지(면을 덮어씀, 굴린 결과를 저장하지 않음) 확인하세요.
    { rule-exchange }
