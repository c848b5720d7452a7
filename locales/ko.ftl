### en.ftl in Korean, with the same keys and arguments. It is model-written.

## Bad input

error-at = { $line }번째 줄 { $column }번째 글자: { $error }
error-among = { $error } ({ $thing } { $count }개 중 { $index }번째)
error-out-of-range = { $field } 자리에는 { $min }..{ $max } 범위의 수가 와야 하는데, 받은 값은
    { $found }입니다
error-not-a-number = { $field } 자리에는 { $min }..{ $max } 범위의 정수가 와야 하는데, 받은 값은
    { $found }입니다
error-not-an-integer = { $field } 자리에는 { $min }..{ $max } 범위의 정수가 와야 하는데, 받은 값은
    { $found }입니다
error-not-a-direction = { $field } 자리에는 E, W, N, S 중 한 글자나 { $min }..{ $max } 범위의 수가 와야
    하는데, 받은 값은 { $found }입니다
error-missing = { $field } 자리에 { $min }..{ $max } 범위의 수가 와야 하는데 입력이 끝났습니다
error-extra = { $after } 뒤에서 입력이 끝나야 하는데 { $found } 부분이 더 있습니다
error-after-commands = 명령 K = { $count }개
error-after-curves = 커브 N = { $count }개
error-start-cell = 시작 칸({ $row }행 { $column }열)의 수는 0이어야 하는데 { $found }입니다
error-empty-map = 지도에는 칸이 하나 이상 있어야 하는데 크기가 { $rows } x { $columns }입니다
error-leaves-grid = 커브 "{ $curve }"의 점 { $point }에서 격자를 벗어납니다. 모든 점의 좌표는 0..100
    범위여야 합니다
error-too-many = { $things } 수가 { $count }개로 너무 많습니다. 2^{ $power } = { $most }개까지 가능합니다
error-input-too-long = 입력이 1 MB를 넘어 문제의 제한을 크게 벗어납니다. --no-limits 옵션을 참고하세요
error-no-such-line = 정답은 모두 { $count }줄이어서 { $line }번째 줄이 없습니다
error-out-of-memory = 메모리가 부족합니다
error-interrupted = 중단되었습니다

field = { $name ->
        [dice-n] N(행의 수)
        [dice-m] M(열의 수)
        [dice-x] x(시작 칸의 행)
        [dice-y] y(시작 칸의 열)
        [dice-k] K(명령의 수)
        [start-row] 시작 칸의 행
        [start-column] 시작 칸의 열
        [area] 칸의 개수
        [cell] 칸에 쓰인 수
        [command] 명령(1 동, 2 서, 3 북, 4 남)
        [dragon-n] N(커브의 수)
        [dragon-x] x(시작점의 열)
        [dragon-y] y(시작점의 행)
        [dragon-d] 방향(0 오른쪽, 1 위, 2 왼쪽, 3 아래)
        [dragon-g] 세대
       *[other] { $name }
    }
thing = { $name ->
        [cell] 칸
        [command] 명령
       *[curve] 커브
    }
things = { $name ->
        [cells] 칸
        [commands] 명령
        [steps] 기록할 단계
        [segments] 격자의 선분
        [rows] 표의 행
        [points] 배열의 점
       *[items] 리스트의 항목
    }

## Bad arguments

either = { $first } 또는 { $second }
error-problem = 문제 자리에는 { $known } 중 하나가 와야 하는데, 받은 값은 { $found }입니다
error-language = 언어는 { $known } 중 하나여야 하는데, 받은 값은 { $found }입니다
error-layout = 제출물의 구조는 { $known } 중 하나여야 하는데, 받은 값은 { $found }입니다
error-not-positive = { $name } 값은 양수여야 하는데, 받은 값은 { $found }입니다
error-no-file = { $file }: 그런 파일이나 폴더가 없습니다
error-ending = 출력 파일({ $path })의 확장자는 { $endings }이어야 합니다
error-claimed = { $path } 파일은 채점 결과나 내보낸 자료의 일부입니다. 다른 곳에 저장하세요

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
player-step = 단계
player-curve = 커브
player-generation = 세대
player-line = 출력 줄
player-output = 출력 (수를 누르면 그 단계로 이동합니다)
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
legend-fresh = 이번 커브로 생긴 정사각형
legend-point = 커브 위의 점
legend-badge = 커브의 번호와 시작점
legend-old-half = 이전 세대
legend-new-half = 회전해서 붙인 부분
legend-hinge = 회전의 중심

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
step-title = { $total }단계 중 { $number }단계
step-takes = { $way }으로 굴러 ({ $row }, { $column })에 도착합니다. 칸의 수({ $bottom })가 바닥면에
    복사되고 칸은 0이 됩니다. 출력의 { $line }번째 줄은 { $top }입니다.
step-copies = { $way }으로 굴러 ({ $row }, { $column })에 도착합니다. 칸이 0이므로 바닥면의
    수({ $bottom })가 칸에 복사됩니다. 출력의 { $line }번째 줄은 { $top }입니다.
step-ignored = ({ $row }, { $column })에서 { $way }으로 가면 지도를 벗어나므로 명령을 무시합니다. 아무것도
    출력하지 않습니다.
trace-part = 전체 { $total }단계 중 { $first }단계부터 { $last }단계까지만 보여 줍니다.

## Pictures of curves

plot-span = 가로 x = { $left }..{ $right }, 세로 y = { $top }..{ $bottom }
plot-coarse = 간략하게 그렸습니다. 한 줄이 { $units }칸에 해당합니다.

curve-start = 시작
curve-end = 끝
curve-way = { $direction ->
        [0] 오른쪽
        [1] 위쪽
        [2] 왼쪽
       *[3] 아래쪽
    }
curve-title = { $generation }세대 (전체 { $last }세대)
curve-course = { $start }에서 { $end }까지 선분 { $segments }개로 이어집니다.
curve-lettered = S { $start }에서 E { $end }까지 선분 { $segments }개로 이어집니다.
curve-turned = { $course } 굵은 절반은 가는 절반을 { $hinge } 기준으로 시계 방향으로 90도 돌린 것입니다.
curve-coarse = { $past }세대를 넘으면 여러 선분을 선 하나로 줄여서 그립니다.

grid-empty = 커브를 그리기 전
grid-rule = 네 꼭짓점이 모두 커브 위에 있는 정사각형을 셉니다.
grid-title = 커브 { $count }개 중 { $number }번째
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

## Why a run failed

cause-compile = 컴파일되지 않습니다
cause-time = 시간 제한({ $seconds }초)에서 중단했습니다
cause-memory = 메모리 제한({ $megabytes } MB)을 넘었습니다
cause-memory-refused = 제한({ $megabytes } MB)보다 많은 메모리를 요청했습니다
cause-output = 정답보다 훨씬 많이 출력했습니다
cause-disk = 파일에 쓴 양이 너무 많습니다
cause-threads = 스레드를 너무 많이 만들었습니다
cause-status = 종료 코드 { $status }
cause-signal = { $signal } 시그널로 종료되었습니다
cause-segfault = { $signal } 시그널로 종료되었습니다: 인덱스나 포인터가 잘못되었거나 재귀가 너무 깊습니다
cause-division = { $signal } 시그널로 종료되었습니다: 0으로 나누었습니다
cause-abort = { $signal } 시그널로 종료되었습니다: assert가 실패했거나 처리하지 않은 예외가 있습니다
cause-index = 인덱스가 범위를 벗어났습니다 (인덱스 { $index }, 크기 { $size })
cause-index-alone = 인덱스가 범위를 벗어났습니다 (인덱스 { $index })
cause-outside-array = 배열의 범위 밖에 접근했습니다
cause-empty-container = 빈 컨테이너에서 원소를 꺼냈습니다
cause-freed = 이미 해제된 메모리를 사용했습니다. 참조나 반복자가 가리키는 동안 vector가 커지면 이렇게 됩니다
cause-out-of-scope = 블록이 끝난 뒤에 그 안의 변수를 사용했습니다
cause-unset = { $line }번째 줄의 `{ $name }` 변수를 초기화하지 않고 사용했습니다

## Notes on a program

note-empty = 파일에 코드가 없습니다. 저장했는지 확인하세요.
note-no-break-spaces = 웹 페이지에서 복사할 때 섞이는 특수 공백(NBSP)이 있습니다. 그 공백을 지우고 일반 공백으로 바꾸세요.
note-missing-module = `{ $name }` 모듈을 찾을 수 없습니다. 표준 라이브러리와 같은 폴더에 있는 파일만
    불러올 수 있습니다.
note-newer-python = Python { $needed } 이상이 필요한 코드인데 { $ours } 버전에서 실행했습니다. 다른 방법으로
    작성하거나 더 새로운 Python으로 확인하세요.
note-input-file = 표준 입력이 아니라 파일({ $name })을 읽습니다. 여기서는 그 이름으로 입력을 넣어 주었지만,
    채점기에서는 틀립니다.
note-output-file = 파일({ $name })에 쓰기만 하고 아무것도 출력하지 않습니다. 채점기는 표준 출력만 읽습니다.
note-prompt = 입력 안내 문구("{ $prompt }")가 출력됩니다. 채점기는 이것도 답의 일부로 보니, 문구 없이
    입력받으세요.
note-last-line-break = 입력은 줄바꿈으로 끝나므로 그대로 나누면 마지막에 빈 줄이 생깁니다. 그 줄이 없으면 이
    테스트 케이스를 통과합니다. 나누기 전에 { $call } 메서드를 호출하세요.
note-never-called = { $language ->
    [python] `{ $name }` 함수를 정의만 하고 호출하지 않습니다. 표준 입력을 읽어 함수를 호출하고 답을
        출력하세요. 함수만 확인하려면 --function { $name } 옵션을 쓰세요.
   *[other] `{ $name }` 함수를 정의만 하고 호출하지 않습니다. 표준 입력을 읽어 함수를 호출하고 답을
        출력하세요.
}
note-java-class = 여기서는 { $name } 클래스로 실행했지만, 채점기에 낼 때는 클래스 이름이 Main이어야 하고
    package 줄이 없어야 합니다.
note-cpp-as-c = C로는 컴파일되지 않아 C++로 실행했습니다. 언어를 C++로 골라 제출하세요.
note-no-sanitizers = 이 환경에서는 컴파일러의 새니타이저를 쓸 수 없습니다. 범위를 벗어난 인덱스나 초기화하지
    않은 변수를 놓쳤을 수 있습니다.
note-unset = { $line }번째 줄의 `{ $name }` 변수에 초깃값이 없어서, 메모리에 남아 있던 값에 따라 답이
    달라집니다. 지역 변수는 0으로 시작하지 않습니다.
note-warning-unset = 컴파일러 경고: `{ $name }` 변수를 초기화하기 전에 사용합니다 ({ $file }, { $line }번째 줄).
note-warning-maybe-unset = 컴파일러 경고: `{ $name }` 변수를 초기화하기 전에 사용할 가능성이 있습니다 ({ $file },
    { $line }번째 줄).
note-warning-falls-through = 컴파일러 경고: `break`가 없어 다음 case까지 이어서 실행됩니다 ({ $file },
    { $line }번째 줄).
note-warning-no-return = 컴파일러 경고: 함수가 값을 반환하지 않고 끝날 가능성이 있습니다 ({ $file }, { $line }번째 줄).

## Faults of the machine

fault-tool-missing = PATH에서 { $tool } 명령을 찾을 수 없습니다: { $advice }
fault-tools = 이 환경에서는 빈 { $language } 프로그램도 실행되지 않습니다: { $advice }. 에러 메시지: { $said }
fault-compiler-slow = 컴파일이 { $seconds }초 안에 끝나지 않았습니다
fault-disk-full = 임시 폴더({ $folder })가 가득 찼습니다. 공간을 비우거나 TMPDIR을 지정하세요
fault-address-space = 셸의 `ulimit -v` 제한 때문에 프로그램이 메모리를 받지 못했습니다. 제한을 풀어 주세요
advice-install = { $system ->
    [linux] 설치해 주세요 (Debian이나 Ubuntu에서는 { $command })
   *[other] 설치해 주세요 ({ $command })
}
advice-address-space = 셸의 `ulimit -v` 제한을 풀어 주세요
advice-python = 환경 변수 없이도 시작되는 Python을 사용하세요

## Verdicts

verdict-AC = 맞았습니다
verdict-WA = 틀렸습니다
verdict-RE = 런타임 에러
verdict-TLE = 시간 초과
verdict-MLE = 메모리 초과
verdict-OLE = 출력 초과
verdict-CE = 컴파일 에러
result-differs = { $line }번째 줄이 다름
result-extra-output = 정답 외에 불필요한 출력이 있음
skip-no-time = 채점 시간이 모자라 실행하지 않음
skip-after-failure = 결과가 이미 정해져 실행하지 않음
skip-cut-short = 다른 케이스가 실패한 뒤라 시간 제한 전에 중단함

## The report

report-headline = { $verdict }: { $meaning }. 테스트 케이스 { $total }개 중 { $passed }개를 통과했습니다.
report-headline-unfinished = { $verdict }: { $meaning }. 테스트 케이스 { $total }개 중 { $passed }개 통과, { $unrun }개 미실행.
report-headline-uncounted = { $verdict }: { $meaning }.
report-cause = 원인:
report-note = 참고:
report-messages = 메시지:
report-at-compile = { $line }번째 줄에서 컴파일 에러가 났습니다:
report-at-crash = { $line }번째 줄에서 에러가 났습니다:
report-at-fault = { $line }번째 줄에서 문제가 생깁니다:
report-at-stop = { $line }번째 줄을 실행하던 중에 중단했습니다:
report-fix = { $count ->
       *[other] { $lines }번째 줄이 원인으로 보입니다.
    } 이렇게 고치면 모든 테스트 케이스를 통과합니다:
report-fix-unplaced = 이렇게 고치면 모든 테스트 케이스를 통과합니다:
report-suspects = { $count ->
       *[other] { $lines }번째 줄이 원인으로 보입니다. 다만 간단한 수정으로 통과하는 방법은 찾지 못했습니다:
    }
report-source = 소스 코드 ({ $file }):
report-source-start = { $file }의 처음 { $count }줄:
report-line = 줄
report-expected = 정답
report-got = 내 출력
report-nothing = (없음)
report-first-difference = <-- 여기서 처음 다릅니다
report-first-failure = 처음 실패한 테스트 케이스는 { $case }입니다.
report-unnamed = 이름 없는 케이스
report-time = 최대 실행 시간은 { $time } ms입니다.
report-time-and-memory = 최대 실행 시간은 { $time } ms, 최대 메모리는 { $memory } MB입니다.

## Notes on the runs

note-near-limit = 통과했지만 가장 오래 걸린 케이스가 { $time }초로, 시간 제한({ $limit }초)에 가깝습니다. 더 느린
    채점기에서는 시간 초과가 날 수 있습니다.
note-endless = 무한 루프에 빠진 것으로 보입니다. 조건이 계속 참인 반복문이나, 순회하는 동안 계속 길어지는
    리스트가 있는지 살펴보세요.
note-debug-output = 불필요한 출력이 원인입니다. 정답은 매번 들어 있지만, 채점기는 출력 전체를 읽습니다. 정답만
    출력하고, 디버그 출력은 stderr로 보내세요.
note-extra-values = 정답은 매번 들어 있지만 다른 값이 섞여 있습니다. 채점기는 정답만 있어야 맞았다고 판정합니다.
note-fresh-suite = 기본 테스트 케이스는 통과하지만 새로 만든 케이스에서 실패했습니다. 이 결과는 시드가 { $seed }인
    케이스로 채점한 것입니다. 다시 실행하려면 --seed { $seed } 옵션이나
    cases=dicedragon.suite("{ $problem }", { $seed }) 인자를 지정하세요.

## Functions

function-parameters = 함수의 매개변수가 허용되는 형태와 맞지 않음
function-slow = { $time }초가 걸려 시간 제한({ $limit }초)을 넘음
function-stopped = 시간 제한({ $limit }초)에서 중단함
function-memory = 메모리 제한({ $limit } MB)에서 중단함
function-returned-none = 함수가 None을 반환했습니다. 답을 출력하지 말고 반환하세요.
function-reads-stdin = 함수가 표준 입력을 읽고 있습니다. 입력은 인자로 주어집니다.
function-not-called = 함수를 호출할 수 없었습니다.
function-returns-dice = 윗면의 수를 차례로 담은 리스트
function-returns-dragon = 정사각형의 개수
function-forms = { $fault } 허용되는 형태는 { $short } 또는 { $long }이고, 반환값은 { $returns }입니다.
    표준 입력을 읽고 답을 출력하는 코드는 프로그램으로 채점합니다. 파일 경로를 주거나, 노트북 셀의 첫 줄에
    %%check { $problem }처럼 쓰세요.

## Progress

progress-cases = 테스트 케이스 채점 중 ({ $done }/{ $total })
progress-submissions = 제출물 채점 중 ({ $done }/{ $total })
progress-fix = 고칠 방법을 찾는 중입니다 ({ $seconds }초). 중단해도 채점 결과는 남습니다.

## Sources and notebooks

source-is-no-path = 소스 코드 자체를 넘긴 것 같습니다. 함수나 파일 경로를 넘기세요
source-unknown-language = { $file } 파일의 확장자가 { $endings } 중에 없습니다. 언어를 지정하세요
source-not-python = { $file } 파일의 언어는 { $language }입니다. 함수로 호출할 수 있는 것은 Python뿐입니다
source-too-large = { $file } 파일이 크기 제한({ $most } MB)을 넘습니다. 풀이의 소스 코드만 제출하세요
source-too-many = { $file }에서 불러오는 파일이 { $most }개를 넘습니다. 파일 수를 줄이세요
notebook-this-cell = 셀
notebook-cell = { $number }번째 셀
notebook-unreadable = { $file } 파일은 Jupyter로 열 수 있는 노트북이 아닙니다. 다시 저장하세요
notebook-no-problem = %%check 뒤에 문제 이름이 필요합니다. 예: %%check dice
notebook-bad-header = %%check: { $fault }. 다음과 같이 쓰세요: %%check dice --language cpp

## Finding the solution among several files

choice-title-dice = 주사위
choice-title-dragon = 드래곤
choice-cell = { $file }의 { $cell }
choice-only = 채점한 코드는 { $file }입니다. 다른 소스 파일은 비어 있습니다.
choice-passes = 채점한 코드는 { $file }입니다. 여러 후보 중 이 문제를 푸는 코드입니다.
choice-likeliest = 채점한 코드는 { $file }입니다. 여러 후보 중 이 문제의 풀이에 가장 가깝습니다.
choice-undecidable = 풀이일 수 있는 파일이 여럿이지만 { $problem } 문제를 푸는 것은 없습니다: { $files }.
    풀이 파일의 이름에 "{ $problem }" 단어를 넣거나, --file 옵션으로 지정하세요
choice-no-match = { $glob } 패턴에 맞는 파일이 없습니다. 있는 파일: { $files }. 풀이 파일의 이름이나 --file
    옵션을 바꾸세요
choice-none = 제출한 파일 중에 소스 파일이 없습니다: { $files }. 풀이의 소스 코드를 제출하세요
choice-none-in-language = 제출한 파일 중에 { $language } 소스 파일이 없습니다: { $files }. 이 언어로 쓴 풀이를
    제출하세요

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

mistake-start-swapped = 시작 위치를 열, 행 순서로 읽고 있습니다. 입력은 행(x)이 먼저이고 열(y)이
    나중입니다. 입력을 읽는 곳에서 두 수의 순서만 바꾸고, 지도의 인덱스는 그대로 두세요.
mistake-start-ignored = 주사위가 항상 0행 0열에서 시작합니다. 첫 줄에 주어진 x행 y열에서 시작하세요.
mistake-start-off-by-one = 시작 위치의 행과 열이 하나씩 어긋나 있습니다. 입력의 x, y는 지도와
    마찬가지로 0부터 셉니다. 입력을 읽는 곳을 고치세요.
mistake-sizes-swapped = 지도를 M행 N열로 읽고 있습니다. 먼저 주어지는 N이 행의 수입니다. 두 수를
    읽는 순서와 지도를 읽는 반복문을 확인하세요.
mistake-map-made-sideways = N과 M이 다르면 항상 런타임 에러가 납니다. 배열은 M행 N열로 만들고 N행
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
mistake-command-step = { $command }번 명령({ mistake-way })의 행과 열 변화량이 ({ $rows },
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
mistake-falls-through = { $command }번 명령({ mistake-way })을 처리한 뒤 { $next }번 명령의 코드까지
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

mistake-roll-entry = { mistake-way }으로 굴릴 때 { $face }에 이전 { $got }의 수가 들어갑니다. 이전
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
mistake-roll-missing = { mistake-way }으로 굴려도 면이 그대로입니다. 그 방향의 분기가 없거나
    실행되지 않는지, break가 빠져서 반대 방향 굴리기까지 실행되는지 확인하세요.
mistake-roll-followed-by-another = { mistake-way }으로 굴린 뒤 한 번 더 굴립니다. break가 빠졌거나
    else if 자리에 if를 쓴 것은 아닌지 확인하세요.
mistake-roll-about-the-wrong-axis = { mistake-way }으로 굴릴 때 엉뚱한 네 면이 움직입니다. 동서로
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
mistake-never-copies-back = 0인 칸이 0으로 남습니다. 바닥면을 칸에 복사하지 않거나, 이어지는 if가 그
    수를 다시 가져갑니다. { rule-exchange }
mistake-clears-the-bottom = 바닥면을 칸에 복사한 뒤 바닥면이 0이 됩니다. { rule-exchange }
mistake-cell-not-cleared = 바닥면이 칸의 수를 가져간 뒤에도 칸이 0이 되지 않거나, 이어지는 if가 그
    수를 다시 씁니다. { rule-exchange }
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
mistake-map-indexed-by-column-first = 지도를 [열][행] 순서로 접근하는 곳이 있습니다. 읽을 때와 같이 [행][열]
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

## Dragon: the rules that explanations end with

rule-growth = 다음 세대는 지금까지의 방향을 뒤에서부터 읽으며 각각 1을 더한 값(4로 나눈 나머지)을
    이어 붙입니다. 예를 들어 0 1의 다음 세대는 0 1 2 1입니다.
rule-range = 점의 좌표는 0부터 100까지이므로 격자는 101 x 101이어야 하고, 정사각형의 왼쪽 위
    꼭짓점은 0부터 99까지입니다.
rule-corners = (x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1) 네 점이 모두 표시된 정사각형만 셉니다.
rule-marking = 시작점을 표시하고, 한 칸 이동할 때마다 도착한 점을 표시하세요.

## Dragon: reading and stepping

mistake-x-y-swapped = 시작점을 읽을 때와 이동할 때 x, y의 뜻이 서로 다릅니다. 먼저 주어지는 x가 0번,
    2번 방향으로 움직이는 좌표입니다. 입력을 읽는 순서나 두 이동 배열 중 한쪽만 바꾸세요.
mistake-curves-start-off-by-one = 커브의 시작점이 x와 y 모두 하나씩 어긋나 있습니다. 입력 좌표는
    0부터 세므로 읽은 그대로 쓰세요.
mistake-direction-ignored = 모든 커브가 0번 방향으로 시작합니다. 방향 목록은 그 커브의 d로 시작해야
    합니다.
mistake-direction-and-generation-swapped = 입력에서 방향과 세대를 서로 바꿔 읽고 있습니다. 한 줄은
    x, y, d, g 순서입니다.
mistake-first-curve-skipped = 첫 번째 커브를 그리지 않습니다. N개의 커브를 모두 그리세요.
mistake-last-curve-skipped = 마지막 커브를 그리지 않습니다. N개의 커브를 모두 그리세요.
mistake-y-grows-upwards = 위와 아래가 서로 바뀌었습니다. y는 아래로 갈수록 커지므로 이동 배열에서
    1번 방향(위쪽)은 y - 1, 3번 방향(아래쪽)은 y + 1입니다.
mistake-left-right-swapped = 왼쪽과 오른쪽이 서로 바뀌었습니다. 이동 배열에서 0번 방향(오른쪽)은 x +
    1, 2번 방향(왼쪽)은 x - 1입니다.
mistake-direction-step = { $direction }번 방향({ mistake-way })의 x, y 변화량이 ({ $x },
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
mistake-first-step-skipped = 첫 선분만큼 이동하지 않아서 나머지 부분이 시작점에서 출발합니다.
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
mistake-grid-lines-shared = 격자의 모든 줄이 같은 리스트여서 한 점을 표시하면 모든 줄에 표시됩니다.
    리스트 하나를 반복하거나 fill로 채우지 말고, 줄마다 새로 만드세요.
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
    정사각형을 세는 반복문은 99까지만 도세요. { rule-range }
mistake-count-starts-before-the-grid = 정사각형을 셀 때 격자 밖인 -1을 읽습니다. 왼쪽과 위쪽 점을
    확인하는 방식이라면 1부터 100까지 돌아야 합니다.
mistake-count-wraps-past-x-100 = x = 100을 정사각형의 왼쪽 변으로 삼아서, 다음 행의 x = 0을 오른쪽
    변으로 읽습니다. 정사각형을 세는 반복문은 99까지만 도세요. { rule-range }
mistake-count-wraps-past-y-100 = y = 100을 정사각형의 윗변으로 삼아서, 다음 열의 y = 0을 아랫변으로
    읽습니다. 정사각형을 세는 반복문은 99까지만 도세요. { rule-range }
mistake-corner-not-tested = 정사각형의 { mistake-corner } 꼭짓점을 검사하지 않습니다. 빠뜨렸거나
    다른 꼭짓점을 두 번 검사하고 있습니다. { rule-corners }
mistake-corner-misplaced = 정사각형의 { mistake-corner } 꼭짓점 대신 ({ $x }, { $y })만큼 떨어진
    점을 검사합니다. { rule-corners }
mistake-corner-crossed = 정사각형의 { mistake-corner } 꼭짓점을 찾을 때 x 자리에 { $x }, y 자리에
    { $y } 좌표를 씁니다. 각 인덱스에 어느 반복 변수를 썼는지 확인하세요. { rule-corners }
mistake-any-corner-is-enough = 꼭짓점이 하나만 표시되어도 셉니다. 조건이 or로 연결되어 있습니다.
    { rule-corners }
mistake-three-corners-are-enough = 꼭짓점이 세 개만 표시되어도 셉니다. { rule-corners }
mistake-corners-joined-by-or = 꼭짓점 조건 사이에 or가 하나 섞여 있어서 일부만 표시되어도 셉니다.
    { rule-corners }
mistake-counts-by-sides = 네 변이 모두 그려진 정사각형만 셉니다. 네 꼭짓점만 커브 위에 있으면
    됩니다.
mistake-square-counted-twice = 격자의 { mistake-corner } 구석에 있는 정사각형을 두 번 셉니다.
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
mistake-one-square-per-line = 격자의 한 줄에서 정사각형을 하나까지만 셉니다. 하나를 찾은 뒤에도 안쪽
    반복문을 계속 도세요.
mistake-only-the-last-line-counted = 격자의 마지막 줄에 있는 정사각형만 셉니다. 반복문 안에서 개수를
    초기화하거나 검사가 반복문 밖에 있지 않은지 확인하세요.
mistake-count-stops-at-one-square = 답이 1을 넘지 않습니다. 정사각형마다 1을 더하고(= 또는 =+ 말고
    +=) 나머지도 계속 검사하세요.
mistake-count-never-set = 답이 항상 개수로 볼 수 없는 값입니다. 개수를 세는 변수를 초기화하지 않으면
    이렇게 됩니다. 세기 전에 0으로 초기화하세요.
mistake-no-square-ever-counted = 답이 항상 0입니다. 원인은 출력만으로 알 수 없습니다. 점이 실제로
    표시되는지(= 대신 ==를 쓰거나 다른 격자에 표시), 조건이 참이 될 수 있는지, 개수가 늘어나는지
    확인하세요.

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

## Folders of cases

cases-none = { $folder } 폴더에 .in 파일이 없습니다
cases-unused = 올바른 입력도 그 정답도 아니어서 쓰지 않은 파일: { $files }
cases-disagree = { $file } 파일의 { $number }번째 수가 { $case }의 정답과 다릅니다. 파일을 고치거나 지우세요

## Downloads and their layouts

download-unusable = { $file } 파일을 사용할 수 없습니다: { $reason }
download-too-large = { $file } 파일이 크기 제한({ $most } MB)을 넘습니다
download-too-many = { $file } 안의 파일 수가 제한({ $most }개)을 넘습니다
download-no-zip = { $file }: 열 수 있는 폴더나 zip 파일이 아닙니다
download-leads-out = 경로가 제출물 바깥을 가리킵니다
download-link = 링크는 따라가지 않습니다
download-no-file = 일반 파일이 아닙니다
download-damaged = 손상되었거나 암호가 걸려 있습니다
download-compression = 지원하지 않는 압축 방식입니다
layout-absent = { $file } 안에 { $layout } 형식에 맞는 파일 이름이 없습니다
layout-mixed = { $file }의 구조가 모호합니다. { $first } 형식과 { $second } 형식이 섞여 있습니다.
    따로 채점하거나 --layout 옵션으로 하나를 고르세요
layout-doubtful = { $file }의 구조가 모호합니다. { $example } 같은 파일이 모두 한 학생의 것일 수도 있습니다.
    그렇다면 --layout { $layout } 옵션을, 파일마다 다른 학생이라면 --layout files 옵션을 지정하세요
layout-one-folder = { $file }의 구조가 모호합니다. { $folder } 폴더가 한 학생인지 반 전체인지 알 수 없습니다.
    폴더가 학생이라면 --layout folders 옵션을, 파일이 학생이라면 --layout files 옵션을 지정하세요
layout-no-date = 날짜 "{ $date }"만으로는 제출 순서를 알 수 없습니다. Brightspace의 언어를 영어로 바꾸고 다시
    내려받으세요
download-unreadable = { $file }의 내용을 읽을 수 없습니다: { $reason }

## The folders that are written

folder-is-a-file = 출력 위치는 폴더여야 하는데, 같은 이름의 파일({ $folder })이 있습니다
folder-unwritable = { $folder } 폴더에 쓸 수 없습니다: { $reason }
folder-not-permitted = 권한이 없습니다
folder-other-problem = { $folder } 폴더는 { $problem } 문제용입니다. 다른 폴더를 지정하세요
folder-other-use = { $folder } 폴더는 "dicedragon { $command }" 명령이 만든 것입니다. 다른 폴더를 지정하세요
folder-later-format = { $folder } 폴더는 더 새로운 버전의 dicedragon이 만든 것입니다. 업그레이드하세요
folder-damaged = { $file } 파일이 손상되었습니다. 복원하거나 다른 폴더를 지정하세요
folder-missing = { $file } 파일이 없습니다. 복원하거나 다른 폴더를 지정하세요
folder-record-damaged = { $file } 파일이 손상되었거나 수정되었습니다. 백업에서 복원하거나, { $sources } 폴더를
    다른 결과 폴더에 채점하세요
folder-grades-lost = grades.csv와 index.html이 모두 수정되었거나 옮겨졌습니다
folder-foreign = { $path } 파일은 dicedragon이 만든 것이 아니어서 덮어쓸 수 없습니다. 파일을 옮기거나 다른 곳에
    저장하세요
folder-changed = { $path } 파일은 저장된 뒤에 수정되어 덮어쓸 수 없습니다. 폴더 밖으로 옮기세요
folder-use-corrections = { $fault }(점수를 직접 정하려면 corrections.csv를 쓰세요)

## Grading into a folder

course-waiting = { $folder } 폴더를 쓰고 있는 다른 명령이 끝나기를 기다립니다.
course-empty = { $file } 안에 제출물이 없습니다
course-nothing-to-grade = { $folder } 폴더에 아직 성적이 없습니다. 채점할 제출물을 지정하세요
course-no-gradebook = { $folder } 폴더는 채점 결과 폴더가 아닙니다
course-other-cases = { $folder } 폴더는 다른 테스트 케이스로 채점되었습니다. 여기에 추가하려면
    cases=dd.Gradebook.open(folder).cases 인자로 채점하고, 전원을 재채점하려면 명령에 --seed 또는 --cases 옵션을 지정하세요
course-no-sources = 이전 버전의 dicedragon이 { $first } 등 { $count }명의 소스를 보관하지 않아 테스트 케이스를 바꿀 수 없습니다.
    이 학생들의 제출물도 함께 지정하거나 다른 폴더를 쓰세요
course-layout = { $file }: { $layout } 형식, 학생 { $count }명.
course-ignored = 무시한 파일 { $count }개: { $files }
course-older = 더 최근 제출이 있어 성적을 그대로 둔 학생 { $count }명: { $students }
course-done = { $summary }. 프로그램 { $judged }개를 실행했고 { $sheet }, { $page } 파일을 저장했습니다.
course-unscored = { $count }명은 점수가 없습니다. 원인을 해결하고 다시 채점하거나 corrections.csv에 점수를 적으세요.
course-into-a-download = { $folder } 폴더는 제출물 폴더입니다. 결과는 다른 폴더에 저장하세요
course-seed-and-cases = 시드는 기본 테스트 케이스를 고르는 데 쓰이므로, 직접 만든 케이스와 함께 지정할 수 없습니다
course-unconfinable = 제출물이 다른 제출물이나 채점자의 파일을 읽지 못하게 막을 수 없습니다: { $reason }. Linux 5.13
    이상이나 Windows의 WSL2에서 채점하세요. 모든 제출물을 믿을 수 있다면 --unconfined(confined=False) 옵션을
    지정해도 됩니다.
course-no-confinement = 이 시스템에는 격리 기능이 없습니다
course-no-landlock = 이 커널에는 Landlock이 없어 제출물이 { $path } 경로를 읽을 수 있습니다(root라면 이 경로나 상위
    폴더에 chmod 700을 적용하면 됩니다)

## Sheets and corrections

sheet-too-large = { $file } 파일이 크기 제한({ $most } MB)을 넘습니다
sheet-workbook = { $file } 파일은 엑셀 통합 문서입니다. CSV로 저장하세요
sheet-damaged = { $file } 파일의 { $line }번째 줄을 CSV로 읽을 수 없습니다: { $fault }
correction-header = { $file } 파일의 첫 줄은 다음과 같아야 합니다: { $header }
correction-nobody = { $file }: "{ $student }"에 해당하는 학생이 { $count }명입니다. grades.csv에서 student와
    student_id를 복사하세요
correction-twice = { $file }: "{ $student }" 학생의 행이 두 개입니다. 하나만 남기세요
correction-score = { $file }: "{ $student }" 학생의 점수("{ $score }")는 0..1 범위의 수이거나 80% 같은 백분율이어야 합니다
correction-reason = { $file }: "{ $student }" 학생의 사유가 비어 있습니다. 학생에게 보일 사유를 적으세요

## What a student is told

mark-not-graded = 채점되지 않았습니다.
mark-by-hand = 담당 교수님이나 조교가 직접 채점했습니다.
mark-score = 점수:
mark-no-score = 아직 없음
mark-points = { $worth }점 만점에 { $earned }점
mark-points-late = { $worth }점 만점에 { $earned }점 (지각 제출 { $penalty }% 감점)
mark-late = 지각 제출입니다.
mark-corrected = 담당 교수님이나 조교가 정한 점수입니다: { $reason }
mark-unusable = 채점되지 않았습니다: { $reason }.
mark-our-fault = 제출물과 상관없는 문제로 채점되지 않았습니다: { $reason }.
mark-no-match = { $glob }에 맞는 파일이 없어 { $file } 파일을 채점했습니다.
mark-secret-only = 비공개 테스트 케이스에서만 틀립니다. 공개할 수 있는 반례는 찾지 못했습니다.
mark-no-time-to-explain = 공개할 수 있는 반례를 찾을 시간이 남지 않았습니다.
mark-out-of-time = 채점 시간이 부족해 테스트 케이스 { $total }개 중 { $ran }개만 실행했고, 그 결과로 채점했습니다.
mark-constant = 모든 입력에 같은 값을 출력하므로, 우연히 맞은 테스트 케이스에는 점수를 주지 않습니다.
mark-next = 다음으로 할 일:
next-AC = 더 고칠 것이 없습니다.
next-WA = 아래 반례로 프로그램을 실행해 보고, 출력이 처음 달라지는 곳까지 따라가 보세요.
next-RE = 아래 반례로 프로그램을 실행해 보고, 멈춘 줄과 에러 메시지를 확인하세요.
next-TLE = 끝나지 않는 반복문이나 입력을 계속 기다리는 곳이 있는지 보고, 단계마다 되풀이하는 계산도 찾아보세요.
next-MLE = 제한보다 훨씬 큰 배열이나, 끝없이 커지는 리스트 또는 재귀가 있는지 찾아보세요.
next-OLE = 디버그 출력을 지우고, 출력을 멈추지 않는 반복문이 있는지 찾아보세요.
next-CE = 첫 에러가 나머지 에러의 원인일 때가 많습니다. 아래 컴파일러 메시지 중 첫 번째부터 고치고 다시 컴파일하세요.
next-SKIP = 풀이를 소스 파일 하나로 다시 제출하거나, 어느 파일을 채점해야 하는지 담당 교수님이나 조교에게 알려 주세요.
next-our-fault = 담당 교수님이나 조교에게 알려 주시면 다시 채점할 수 있습니다. 코드는 고치지 않아도 됩니다.
next-secret = 문제 조건의 최솟값과 최댓값을 시험해 보고, 답이 입력 외의 것에 좌우되지 않는지 확인하세요.
    "dicedragon check" 명령에 --stress 1000 옵션을 지정하면 더 많은 입력을 시험합니다.

## The gradebook's page

book-title = { $problem } 성적표
book-summary = { $skipped ->
        [0] { $total }명 중 { $accepted }명 정답
       *[other] { $total }명 중 { $accepted }명 정답, { $skipped }명 미채점
    }
book-partial = 점수는 테스트 케이스 { $cases }개 중 통과한 비율입니다.
book-all-or-nothing = 테스트 케이스 { $cases }개를 모두 통과하면 100%, 아니면 0%입니다.
book-options = 옵션: { $options }
book-students = 학생 수
book-mean = 평균 점수
book-verdicts = 채점 결과
book-mistakes = 자주 나온 실수
book-hint = 막대나 합계를 누르면 해당하는 학생만 표에 보입니다. 실수를 누르면 반례도 볼 수 있습니다.
book-skip = 미채점
book-search = 이름, ID, 비고 검색
book-show-all = 전체 보기
book-student = 학생
book-id = ID
book-verdict = 결과
book-score = 점수
book-passed = 통과
book-language = 언어
book-mistake = 실수
book-notes = 비고
book-same-as = 코드가 같은 학생
book-attempts = 제출 기록
book-attempt-count = 제출 { $count }회
book-counts = (성적에 반영)
book-dropped = 이전 제출의 점수가 더 높습니다.
book-flag-attention = 확인 필요
book-flag-copy = 같은 코드
book-flag-late = 지각
book-flag-corrected = 정정
book-legend = 범례
book-legend-attention = 채점되지 않았거나, 마지막 제출의 점수가 이전 제출보다 낮습니다.
book-legend-copy = 이름, 주석, 공백과 줄바꿈만 빼면 다른 학생의 프로그램과 같습니다. 짧은 풀이는 우연히 같을 수 있으며,
    이 때문에 점수를 바꾸지는 않습니다.
book-legend-late = 플랫폼이 지각으로 표시한 제출입니다. 감점은 handback 명령에서만 적용합니다.
book-legend-corrected = corrections.csv에 직접 적은 점수입니다.
book-ignored = 어느 행에도 속하지 않은 파일 { $count }개

## Handing marks back

handback-filled = { $count }명의 점수를 채우고 { $folder } 폴더에 grades.csv와 feedback.zip을 저장했습니다.
handback-penalised = 지각 감점 { $count }명: { $students }
handback-only-in-sheet = 시트에만 있어 그대로 둔 학생 { $count }명: { $students }
handback-only-in-gradebook = 채점했지만 시트에 없는 학생 { $count }명: { $students }
handback-unscored = 점수가 없어 그대로 둔 학생 { $count }명: { $students }
handback-excused = 면제되어 그대로 둔 학생 { $count }명: { $students }
handback-without-feedback = 피드백을 붙일 파일이 없어 students/ 폴더의 페이지를 따로 보내야 하는 학생
    { $count }명: { $students }
handback-wrong-sheet = { $file } 파일은 이 학생들의 점수를 넣을 수 있는 시트가 아닙니다. { $advice }
handback-nobody = { $file } 파일에 채점한 학생의 ID가 하나도 없습니다. 다른 과제의 시트인지 확인하세요. { $advice }
handback-no-ids = 점수는 플랫폼의 ID로 맞추는데, 이 학생들에게는 ID가 없습니다. 플랫폼에서 내려받은 파일을 그대로
    채점하거나 grades.csv의 점수를 옮겨 적으세요
handback-no-points = { $file } 파일에 과제의 배점이 없습니다. --points 옵션을 지정하세요
handback-scale = 척도로 채점하는 과제입니다. Moodle에서 점수제로 바꾸고 채점표를 다시 내려받으세요
handback-which-column = { $count ->
        [0] 시트에 과제 열이 없습니다. 과제를 게시한 뒤 다시 내보내세요
       *[other] --column 옵션으로 과제를 고르세요: { $columns }
    }
handback-advice-canvas = Canvas에서는 성적(Grades)의 내보내기로 시트를 받고 가져오기로 올립니다. zip 파일은 과제의
    제출물 다시 업로드(Re-Upload Submissions)에 올리세요.
handback-advice-canvas-anonymous = Canvas의 시트에는 익명 ID가 없습니다. grades.csv의 점수를 SpeedGrader에 입력하거나,
    익명 채점을 끝낸 뒤 제출물을 다시 내려받아 채점하세요.
handback-advice-moodle = Moodle에는 과제의 오프라인 채점표(offline grading worksheet, 영어 또는 한국어)가 필요합니다.
    성적부에서 내보낸 파일은 ID가 달라 쓸 수 없습니다. 과제의 피드백 유형에서 오프라인 채점표와 피드백 파일을 켠 뒤,
    채점표를 내려받아 채워서 올리고 zip 파일은 피드백 파일 일괄 업로드에 올리세요.
handback-advice-gradescope = Gradescope에는 점수 시트를 올릴 수 없습니다. "dicedragon export --format gradescope"
    명령으로 채점기를 만들어 올리세요.
handback-advice-blackboard = Blackboard에서는 성적 관리 센터를 내려받아 grades.csv의 점수를 채운 뒤 올리세요.
    student_id 열이 사용자 이름입니다.
handback-advice-brightspace = Brightspace에서는 grades.csv의 점수를 과제에 직접 입력하세요. 가져오기에 필요한 사용자
    이름이 내려받은 파일에 없습니다.
handback-advice-autolab = Autolab에서는 grades.csv의 student_id(이메일)와 score 열로 Bulk import grades 기능을 쓰세요.
handback-bad-penalty = 지각 감점은 0..100 범위의 백분율이어야 하는데, 받은 값은 { $found }입니다

## The statement of any problem

statement-limits = 시간 제한: { $seconds }초. 메모리 제한: { $megabytes } MB. 채점기에 따라 느린 언어에는
    제한을 더 넉넉하게 주기도 합니다.
statement-input = 입력
statement-output = 출력
statement-sample-input = 예제 입력 { $number }
statement-sample-output = 예제 출력 { $number }
statement-credit = 문제와 예제의 출처는 Baekjoon Online Judge { $number }번입니다. 지문과 그림은
    dicedragon에서 새로 만들었으며, dicedragon은 해당 사이트와 관련이 없습니다.

## The statement of the dice problem

statement-dice-title = 주사위 굴리기
statement-dice-map = N행 M열의 칸으로 이루어진 지도가 있고, 칸마다 0 이상 9 이하의 수가 하나씩 쓰여
    있습니다. 행 번호는 북쪽 끝에서, 열 번호는 서쪽 끝에서 0부터 셉니다.
statement-dice-die = 한 칸을 꼭 맞게 덮는 주사위가 x행 y열에 놓여 있습니다. 주사위에는 윗면, 바닥면,
    북쪽 면, 동쪽 면, 서쪽 면, 남쪽 면이 있습니다. 처음에는 여섯 면의 수가 모두 0입니다.
statement-dice-command = 명령 K개를 차례로 수행합니다. 명령을 하나 수행하면 주사위가 그 방향으로
    한 번 굴러 옆 칸으로 갑니다. 이때 네 면은 적힌 수를 그대로 가진 채 자리를 옮기고, 나머지 두 면은
    제자리에 있습니다.
statement-dice-east = 명령 1, 동쪽(열 + 1): 윗면은 동쪽으로, 동쪽 면은 바닥으로, 바닥면은 서쪽으로,
    서쪽 면은 위로 갑니다.
statement-dice-west = 명령 2, 서쪽(열 - 1): 윗면은 서쪽으로, 서쪽 면은 바닥으로, 바닥면은 동쪽으로,
    동쪽 면은 위로 갑니다.
statement-dice-north = 명령 3, 북쪽(행 - 1): 윗면은 북쪽으로, 북쪽 면은 바닥으로, 바닥면은 남쪽으로,
    남쪽 면은 위로 갑니다.
statement-dice-south = 명령 4, 남쪽(행 + 1): 윗면은 남쪽으로, 남쪽 면은 바닥으로, 바닥면은 북쪽으로,
    북쪽 면은 위로 갑니다.
statement-dice-before = 주사위의 전개도입니다. 1부터 6까지의 수는 면을 구별하려고 적어 둔 것입니다.
statement-dice-after = 같은 주사위를 동쪽으로 한 번 굴린 모습입니다.
statement-dice-landing = 굴리고 나면 새 바닥면과 그 아래 칸 사이에 다음 둘 중 하나가 일어납니다.
statement-dice-zero = 칸의 수가 0이면 바닥면의 수를 칸에 복사합니다. 바닥면의 수는 그대로 남습니다.
statement-dice-nonzero = 칸의 수가 0이 아니면 그 수가 바닥면에 복사되고, 칸은 0이 됩니다.
statement-dice-ignored = 주사위를 지도 밖으로 내보내는 명령은 무시합니다. 주사위는 움직이지도 돌지도
    않고, 어떤 수도 바뀌지 않으며, 아무것도 출력하지 않습니다.
statement-dice-example = 2행 3열 지도에서 명령 다섯 개(4 4 1 1 2)를 수행하는 예입니다.
statement-dice-first-line = 첫째 줄에 다섯 정수 N, M, x, y, K가 주어집니다. N과 M은 1 이상 20 이하입니다.
    행 번호 x는 0 이상 N - 1 이하, 열 번호 y는 0 이상 M - 1 이하입니다. K는 1 이상 1000 이하입니다.
statement-dice-rows = 다음 N개의 줄에 지도가 북쪽 행부터 주어집니다. 각 줄에는 0 이상 9 이하의 수 M개가
    서쪽 칸부터 주어집니다. 주사위가 처음 놓인 칸의 수는 0입니다.
statement-dice-last-line = 마지막 줄에 명령 K개가 주어지며, 각 명령은 1, 2, 3, 4 중 하나입니다. 한 줄의
    수들은 공백 한 칸으로 구분됩니다.
statement-dice-output = 무시되지 않은 명령마다, 굴린 뒤 윗면의 수를 한 줄에 하나씩 출력하세요. 모든
    명령이 무시되면 아무것도 출력하지 않습니다.

## The statement of the dragon problem

statement-dragon-title = 드래곤 커브
statement-dragon-grid = x와 y가 모두 0 이상 100 이하의 정수인 점 (x, y)들로 이루어진 격자가 있습니다. x는
    오른쪽으로 갈수록, y는 아래로 갈수록 커집니다.
statement-dragon-directions = 드래곤 커브는 길이가 1인 선분을 이어 만든 경로이며, 시작점 (x, y), 첫 방향
    d, 세대 g로 정해집니다. 방향의 번호는 다음과 같습니다.
statement-dragon-right = 0은 오른쪽입니다. x가 1 커집니다.
statement-dragon-up = 1은 위쪽입니다. y가 1 작아집니다.
statement-dragon-left = 2는 왼쪽입니다. x가 1 작아집니다.
statement-dragon-down = 3은 아래쪽입니다. y가 1 커집니다.
statement-dragon-generations = 0세대는 시작점에서 방향 d로 그은 선분 하나입니다. 다음 세대를 만들려면
    지금까지의 커브 전체를 복사하고, 복사본을 커브의 끝점을 중심으로 시계 방향으로 90도 돌려 그 자리에
    이어 붙입니다. 복사본의 반대쪽 끝이 새 끝점이 됩니다. 따라서 세대가 하나 늘 때마다 선분은 두 배가
    됩니다.
statement-dragon-curve = 시작점이 (3, 3)이고 d = 0인 { $number }세대 커브입니다. 선분의 방향은 차례로
    { $directions }입니다.
statement-dragon-task = 격자에 커브 N개를 그립니다. 격자의 1 x 1 정사각형 가운데 네 꼭짓점이 모두 커브
    위에 있는 것이 몇 개인지 세어 보세요. 꼭짓점들이 서로 다른 커브 위에 있어도 되고, 정사각형의 변이
    그려져 있는지는 상관없습니다.
statement-dragon-example = x y d g가 각각 1 1 0 1, 1 2 0 0인 두 커브입니다. 두 변이 그려져 있지 않지만,
    조건에 맞는 정사각형이 하나 생깁니다.
statement-dragon-first-line = 첫째 줄에 커브의 개수 N이 주어집니다. N은 1 이상 20 이하입니다.
statement-dragon-lines = 다음 N개의 줄에 커브가 하나씩, 공백 한 칸으로 구분된 네 정수 x, y, d, g로
    주어집니다. x와 y는 0 이상 100 이하, d는 0 이상 3 이하, g는 0 이상 10 이하입니다. 격자를 벗어나는
    커브는 없습니다. 커브끼리는 닿거나 엇갈리거나 겹칠 수 있습니다.
statement-dragon-output = 네 꼭짓점이 모두 커브 위에 있는 정사각형의 개수를 한 줄에 출력하세요.

## Exports

export-done = { $path }에 저장했습니다. 비공개 테스트 케이스가 들어 있으니 학생에게 공개하지 마세요.
export-exists = { $path } 경로가 이미 있습니다. 지우거나 다른 이름을 지정하세요
kattis-bad-name = 출력 경로({ $path })는 .zip으로 끝나거나, 이름이 a-z와 0-9로만 된 폴더여야 합니다. Kattis가
    폴더 이름을 문제 ID로 쓰기 때문입니다
kattis-whole-programs = 문제 패키지는 프로그램 전체의 통과 여부만 판정합니다. --partial과 --function 옵션을 빼세요
kattis-only-samples = 문제 패키지에는 예제가 아닌 테스트 케이스가 하나 이상 필요합니다
kattis-illegal-case = { $case } 케이스가 패키지에 담기는 문제의 조건에 어긋납니다: { $reason }
wheel-installed = 여기에 설치된 dicedragon
wheel-unfit = { $wheel } 패키지는 Gradescope의 Ubuntu 22.04에서 실행되지 않습니다. { $advice }
wheel-foreign = { $wheel } 파일은 dicedragon { $version }의 wheel이 아닙니다. { $advice }
wheel-advice = --wheel 옵션으로 같은 버전의 manylinux x86_64 wheel을 지정하세요. dicedragon의 소스 폴더에서 다음을
    실행하면 어느 시스템에서든 만들 수 있습니다: { $commands }
autograder-unfinished = 채점되지 않았습니다. 채점기가 끝까지 실행되지 않았습니다. 제출한 프로그램을
    평가한 결과가 아닙니다. 다시 제출해 보고, 같은 일이 생기면 담당 교수님이나 조교에게 알려 주세요.

## --help

help-dicedragon = BOJ 14499번(주사위 굴리기)과 15685번(드래곤 커브)을 시뮬레이션하고, 그림으로 보여 주고,
    풀이를 확인합니다.
help-help = 이 도움말을 보여 줍니다
help-version = 버전을 출력합니다
help-locale = 메시지의 언어. 기본값: 시스템 언어
help-input = 입력 파일. 기본값: 표준 입력
help-limits = 문제의 제한을 넘는 입력도 받습니다
help-cases = 기본 테스트 케이스 대신 이 폴더의 입력을 씁니다
help-function = Python 파일의 이 함수를 호출합니다
help-time-limit = 케이스당 시간 제한(초). 기본값: 문제의 제한
help-memory-limit = 메모리 제한. 기본값: 문제의 제한
help-sanitize = C와 C++ 코드를 출력만 보고 채점합니다
help-partial = 통과한 케이스의 비율을 점수로 줍니다
help-fix = 수정안을 찾으면 학생에게 보여 줍니다
help-size = { $problem } 문제용

help-solve = 입력에 대한 정답을 출력합니다
help-show = 입력을 한 단계씩 따라갑니다
help-show-output = .html 페이지나 .svg 그림으로 저장합니다
help-show-line = N번째 줄을 출력하는 단계로 갑니다
help-generate = 무작위 입력을 출력합니다
help-generate-seed = 시드. 기본값: 매번 새로 뽑습니다

help-check = 프로그램을 채점하고 틀린 줄과 수정안, 반례를 찾습니다
help-check-program = Python, C, C++, Java, JavaScript, .ipynb 파일 또는 폴더
help-check-json = 결과를 JSON으로 출력합니다
help-check-output = 결과를 페이지로도 저장합니다
help-check-stress = 무작위 케이스 N개를 더 돌립니다
help-check-language = 프로그래밍 언어. 기본값: 확장자에 따릅니다
help-check-file = 폴더 안에서 풀이에 해당하는 파일
help-check-fix = 수정안을 찾지 않습니다
help-check-partial = 틀린 프로그램이 느려도 모든 케이스를 돌립니다
help-check-seed = 테스트 케이스의 시드. 기본값: 0(통과하면 새 케이스도 돌립니다)

help-grade = 수강생의 제출물을 채점해 결과 폴더에 더합니다
help-grade-downloads = 제출물 폴더나 zip 파일. 재채점할 때는 없어도 됩니다
help-grade-output = 결과 폴더
help-grade-layout = files, folders 또는 플랫폼 이름. 기본값: 자동으로 판단합니다
help-grade-file = 학생의 파일 중 풀이에 해당하는 파일
help-grade-regrade = 바뀌지 않은 제출물도 다시 실행합니다
help-grade-reset = 폴더에 저장된 옵션을 초기화합니다
help-grade-jobs = 동시에 채점할 학생 수. 기본값: 코어 수
help-grade-unconfined = 제출물을 격리하지 않고 내 권한으로 실행합니다
help-grade-seed = 테스트 케이스의 시드. 기본값: 폴더의 케이스, 없으면 비공개 시드

help-handback = Canvas나 Moodle의 성적표를 채웁니다
help-handback-results = 결과 폴더
help-handback-sheet = 플랫폼에서 내려받은 성적표
help-handback-column = 성적표에 과제가 여럿일 때 채울 과제
help-handback-points = 배점. 기본값: 성적표의 배점
help-handback-late-penalty = 지각 제출의 점수에서 깎을 비율
help-handback-output = 저장할 폴더

help-statement = 문제를 제한, 그림, 예제와 함께 출력합니다
help-statement-output = .html, .md 또는 .txt 파일로 저장합니다
help-export = 테스트 케이스, Kattis·DOMjudge 패키지, 자동 채점기를 내보냅니다
help-export-format = 차례로 테스트 케이스, 문제 패키지, 자동 채점기
help-export-output = 폴더 또는 .zip 파일
help-export-wheel = 함께 담을 dicedragon의 Linux용 wheel
help-export-seed = 테스트 케이스의 시드. 기본값: 비공개 시드
