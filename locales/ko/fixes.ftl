## The search for a fix

fix-cut-short = 컴퓨터가 바쁘거나 프로그램이 느려서 { $seconds }초 만에 수정안 찾기를 멈췄습니다. 컴퓨터가 한가할 때 다시 실행하면 찾을 수도 있습니다.
fix-none-found = 조금만 고쳐서 프로그램을 맞게 만드는 방법은 찾지 못했습니다. 아직 완성되지 않았거나, 실수가 여러 군데 있거나, 다른 접근이 필요할 수 있습니다.
fix-too-few-cases = 우연히 맞는 수정안이 나올 수 있어 수정안을 찾지 않았습니다. 입력 생성기가 있거나 케이스가 { $least }개 이상이어야 하는데, 이 문제에는 { $count }개뿐입니다.
fix-more-remain = 이 부분은 분명히 고쳐야 하지만 틀린 곳이 더 남아 있습니다. 고친 뒤에 다시 채점해 보세요.

## Why an edit is made, by its kind. Each stands beside the changed lines.

reason-off-by-one = 이 수나 경계가 조금 어긋나 있습니다.
reason-enlarge = 실제로 쓰는 가장 큰 인덱스에 비해 크기가 작습니다.
reason-shift-origin = 이 값을 세는 시작 번호가 값을 쓰는 쪽과 맞지 않습니다.
reason-replace = 여기에 엉뚱한 값을 쓰고 있습니다.
reason-swap-axes = 여기서 두 축이 뒤바뀌었습니다.
reason-reorder = 순서가 잘못되었습니다.
reason-flip-sign = 방향이 반대입니다.
reason-logic = 이 조건이 엉뚱한 경우에 참이 됩니다.
reason-add-check = 검사하지 않은 경우가 있습니다.
reason-branch = 이 부분이 엉뚱한 경우에 실행됩니다.
reason-jump = 여기서 엉뚱한 곳으로 실행이 이어집니다.
reason-delete = 필요 없는 코드인데 결과를 망칩니다.
reason-move = 이 코드가 실행되는 시점이 잘못되었습니다.
reason-add = 여기에 한 단계가 빠졌습니다.
reason-reset = 다시 초기화하지 않으면 이전 값이 남습니다.
reason-zero = 0에서 시작해야 합니다.
reason-reverse = 원소를 반대쪽 끝에서부터 훑어야 합니다.
reason-alias = 복사본과 원본을 혼동해서 엉뚱한 쪽이 바뀝니다.
reason-convert = 문자열을 수로 제대로 바꾸지 못하고 있습니다.
reason-wrap = 값 전체에 나머지 연산을 해서 처음으로 돌아오게 해야 합니다.
reason-undo-move = 무시한 이동은 위치를 바꾸면 안 됩니다.
reason-format = 문제에 나온 형식대로 정답만 출력해야 합니다.

## Why an edit is made, where more can be said.

reason-loop-range = 반복문의 시작이나 끝이 잘못되었습니다.
reason-bounds = 이 검사의 경계가 어긋나 있습니다.
reason-bounds-first = 원소를 읽기 전에 범위부터 검사해야 합니다.
reason-reading-order = 입력에는 이 값들이 반대 순서로 주어집니다.
reason-table-order = 이 표의 항목 순서가 잘못되었습니다.
reason-wrong-value-printed = 엉뚱한 값을 출력합니다.
reason-wrong-value-copied = 값을 가져오는 곳이나 넣는 곳이 잘못되었습니다.
reason-falls-through = break가 없으면 다음 case까지 이어서 실행됩니다.
reason-must-leave = 이 경우에는 나머지를 건너뛰어야 합니다.
reason-other-case = 반대 경우에는 반대 방향으로 복사해야 합니다.
reason-only-otherwise = 앞의 조건이 거짓일 때만 실행해야 합니다.
reason-needless-test = 조건과 상관없이 항상 실행해야 합니다.
reason-other-axis = 한 축에만 처리하고 다른 축에는 빠뜨렸습니다.
reason-wrong-block = 엉뚱한 블록에 있어서 너무 자주 또는 너무 드물게 실행됩니다.
reason-grows-in-loop = 반복하는 동안 리스트가 길어지므로 길이를 반복문 앞에서 구해 두어야 합니다.
reason-slow-search = 리스트에서 찾으면 원소를 모두 훑지만 집합에서는 바로 찾습니다.
reason-keep-position = 새 위치를 계산만 하고 저장하지 않습니다.
reason-changes-a-copy = 칸이 아니라 칸의 값을 담아 둔 변수만 바꿉니다.
reason-shared-loop-variable = 안쪽 반복문이 바깥 반복문의 변수를 바꿉니다.
reason-hides-outer = 새 변수가 만들어져서 이름이 같은 바깥 변수는 바뀌지 않습니다.
reason-overwritten = 읽기 전에 덮어쓰는 값이므로 먼저 따로 저장해야 합니다.
reason-roll-not-undone = 반대쪽으로 굴리면 제자리로 돌아오도록 면을 옮겨야 합니다.
reason-prints-face-number = 면에 적힌 수가 아니라 면의 번호를 출력합니다.
reason-clear-taken = 수를 가져간 뒤에는 0으로 만들어야 합니다.
reason-exchange-depends = 어느 쪽으로 복사할지는 칸의 수가 0인지에 따라 다릅니다.
reason-exchange-rule = 칸이 0이면 바닥면의 수를 칸에 복사합니다. 0이 아니면 칸의 수를 바닥면에 복사하고 칸을 0으로 만듭니다.
reason-four-corners = 정사각형의 네 꼭짓점을 하나씩 모두 검사해야 합니다.
reason-wording = 문구와 기호, 소수점 아래 자릿수를 문제에 나온 그대로 출력해야 합니다.
reason-other-message = 다른 경우에 출력할 문구를 여기서 출력합니다.
reason-missing-message = 이 조건이 거짓이면 아무것도 출력하지 않습니다.
reason-separator = 값 사이의 공백과 줄바꿈이 문제에 나온 것과 다릅니다.
reason-signs-in-format = 입력에 없는 기호가 서식 문자열에 들어 있습니다.
reason-missing-address = scanf로 변수에 값을 넣으려면 변수의 주소를 넘겨야 합니다.
reason-wrong-format = 서식 지정자가 변수의 자료형과 맞지 않습니다.
reason-narrow-type = 이 자료형으로는 계산 중에 나오는 값을 담을 수 없습니다.
reason-stray-semicolon = 이 세미콜론이 본문 전체가 되어, 뒤의 코드는 조건과 상관없이 한 번 실행됩니다.
reason-smallest-case = 2보다 작은 수는 따로 처리해야 합니다.
reason-saved-value = 이 값은 바로 앞에서 덮어썼으므로, 미리 저장해 둔 값을 써야 합니다.
reason-test-first = 앞의 조건이 이 경우까지 처리해 버리므로, 이 조건을 먼저 검사해야 합니다.
reason-chained-comparison = 이 언어에서 비교를 이어 쓰면 앞 비교의 참·거짓 값을 다음 값과 비교합니다.
reason-equal-values = 두 값이 같을 때 엉뚱한 분기로 들어갑니다.
reason-brackets = 괄호가 없어서 나눗셈이 식의 일부에만 적용됩니다.
reason-whole-division = 정수끼리 나누면 소수 부분이 버려집니다.
reason-absolute-value = 음수가 될 수 있는 값이므로 절댓값을 써야 합니다.
reason-missing-term = 이 범위나 인덱스는 다른 변수의 값에 따라서도 달라져야 합니다.
reason-unusable-format = scanf에는 변수마다 서식 지정자가 하나씩 있어야 하고, 소수점 아래 자릿수는 쓸 수 없습니다.
reason-read-too-late = 변수에 입력을 받기 전에 그 값을 사용합니다.
reason-never-read = 입력을 받은 적이 없는 변수를 여기서 사용합니다.
reason-address-printed = 변수의 값이 아니라 주소를 출력합니다.
reason-element-for-list = 함수에 배열을 넘겨야 하는데 원소 하나만 넘깁니다.
reason-result-dropped = 재귀 호출의 결과를 반환하지 않고 버립니다.

## What is left over from testing.

reason-debug-print = 채점기는 출력된 내용을 모두 답으로 봅니다.
reason-unused-import = 쓰지 않는 import이고, 채점 환경에는 표준 라이브러리만 있습니다.
reason-missing-import = 채점 환경에 없는 것이고, 빼도 컴파일됩니다.
reason-import-for-prints = 이 모듈은 디버그 출력에만 쓰이므로 둘 다 지우면 됩니다.
reason-untrimmed = 끝에 줄바꿈이나 공백이 있으면, 나눈 뒤에 빈 조각이 남습니다.
reason-holds-console = 창이 닫히지 않게 하려고 넣은 반복문이라, 채점기에서는 프로그램이 끝나지 않습니다.
reason-windows-line-ends = 채점기의 입력은 줄 끝에 LF만 있어서, 이렇게 하면 줄이 나뉘지 않습니다.
reason-waits = 키보드 입력을 기다리지만 채점할 때는 입력해 줄 사람이 없습니다.
reason-other-input = 채점기는 표준 입력으로 데이터를 주는데, 이 코드가 입력을 다른 것으로 바꿉니다.
reason-other-output = 채점기는 표준 출력에서 답을 읽는데, 여기서 출력을 다른 곳으로 돌립니다.
reason-test-loop = 채점기는 실행마다 테스트 케이스를 하나만 주고, 케이스 개수는 주지 않습니다.
reason-read-twice = 이미 읽은 값을 또 읽어서 그다음 입력을 가져가 버립니다.
reason-two-solutions = 한 파일에 풀이가 두 개 있습니다. 하나만 남겨야 합니다.
reason-sample = 예제가 코드에 직접 적혀 있습니다. 입력에서 읽어야 합니다.
reason-commented-out = 프로그램이 주석 안에 있어서 실행되지 않습니다.
reason-abandoned-start = 앞서 쓰다 만 코드가 여기서 입력을 먼저 읽어 버려서, 아래 풀이가 읽을 입력이 남지 않습니다.
reason-whole-row = 한 줄의 길이는 입력마다 다른데, 여기서는 정해진 개수만 받습니다.
reason-missing-header = 프로그램에 필요한 헤더입니다. 컴파일러에 따라서는 다른 헤더에 딸려 오기도 하지만, 채점기에서는 직접 넣어야 합니다.
reason-conflict = 병합하다 생긴 충돌 표시와 두 가지 버전이 그대로 남아 있습니다. 하나만 남겨야 합니다.
reason-notes = 메모가 주석 밖에 있어서 코드로 읽힙니다.

## The kind of change, as a hint that gives no code away.

change-off-by-one = 수나 경계가 조금 어긋나 있습니다.
change-enlarge = 크기가 모자란 것이 있습니다.
change-shift-origin = 0부터 세는 것과 1부터 세는 것이 섞여 있습니다.
change-replace = 다른 값이 와야 할 자리가 있습니다.
change-swap-axes = 두 축이 뒤바뀌었습니다.
change-reorder = 순서가 잘못된 것이 있습니다.
change-flip-sign = 방향이 반대인 것이 있습니다.
change-logic = 조건이 잘못되었습니다.
change-add-check = 검사가 하나 빠졌습니다.
change-branch = 엉뚱한 경우에 실행되는 코드가 있습니다.
change-jump = 여기서 실행이 어디로 이어지는지 생각해 보세요.
change-delete = 여기 있으면 안 되는 코드가 있습니다.
change-move = 문장의 위치가 잘못되었습니다.
change-add = 한 단계가 빠졌습니다.
change-reset = 이전 값이 남아 있는 곳이 있습니다.
change-zero = 초깃값이 잘못되었습니다.
change-reverse = 훑는 순서가 반대입니다.
change-alias = 실제로 바뀌는 변수나 리스트가 무엇인지 생각해 보세요.
change-convert = 문자열이 어떻게 수로 바뀌는지 생각해 보세요.
change-wrap = 끝까지 가면 처음으로 돌아와야 하는 값이 있습니다.
change-undo-move = 무시한 이동이 무엇을 남기는지 생각해 보세요.
change-format = 출력이 답과 다른 모양입니다.
change-leftover = 내 컴퓨터에서 작업할 때 쓰던 것이 남아 있습니다.
change-header = 필요한 헤더를 포함하지 않았습니다.
