## Why a run failed

cause-compile = 컴파일되지 않습니다
cause-time = 시간 제한({ $seconds }초)에서 중단했습니다
cause-memory = 메모리 제한({ $megabytes } MB)을 넘었습니다
cause-memory-refused = 제한({ $megabytes } MB)보다 많은 메모리를 요청했습니다
cause-output = 정답보다 훨씬 많이 출력했습니다
cause-disk = 파일에 쓴 양이 너무 많습니다
cause-threads = 스레드를 너무 많이 만들었습니다
cause-no-main = `public static void main(String[] args)`가 없습니다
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
note-missing-module = `{ $name }` 모듈을 찾을 수 없습니다. 표준 라이브러리와, 프로그램과 같은 폴더에 둔 파일만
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
note-never-reads = 표준 입력을 읽지 않아서, 입력을 주지 않아도 같은 내용을 출력합니다. 예제를 코드에
    직접 적어 두었다면 입력을 읽도록 바꾸세요.
note-prints-nothing = 예제를 넣어도 아무것도 출력하지 않습니다. 채점기는 출력된 것만 보므로, 답을 출력하는
    문장이 실제로 실행되는지 확인하세요.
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
note-right-by-luck = 실행한 테스트 케이스에서는 출력이 모두 맞았으므로 채점기에서는 운 좋게 통과할 수도 있습니다.
    그래도 실제 오류입니다. 메모리에서 그 옆에 무엇이 놓이느냐에 따라 결과가 달라집니다.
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
fault-not-started = { $tool } 프로그램을 시작하지 못했습니다: { $reason }
fault-server-stopped = 프로그램을 실행해 주는 프로세스가 멈췄습니다: { $reason }
fault-no-reason = 원인은 알 수 없습니다
fault-killed = 시스템이 실행을 두 번 강제 종료했습니다. 메모리가 부족할 때 생기는 일이니 다른 프로그램을 닫거나
    동시 작업 수를 줄이세요
fault-compiler-broken-off = 시스템이 컴파일러를 두 번 중단했습니다. 메모리가 부족할 때 생기는 일이니 다른 프로그램을
    닫거나 동시 작업 수를 줄이세요. 에러 메시지: { $said }
fault-stalled = 1분 넘게 프로그램이 CPU를 거의 받지 못했습니다. 컴퓨터가 덜 바쁠 때 다시 실행하세요
fault-compiler-slow = 컴파일이 { $seconds }초 안에 끝나지 않았습니다
fault-disk-full = 임시 폴더({ $folder })가 가득 찼습니다. 공간을 비우거나 TMPDIR을 지정하세요
fault-address-space = 셸의 `ulimit -v` 제한 때문에 프로그램이 메모리를 받지 못했습니다. 제한을 풀어 주세요
advice-install = { $system ->
    [linux] 설치해 주세요 (Debian이나 Ubuntu에서는 { $command })
   *[other] 설치해 주세요 ({ $command })
}
advice-address-space = 셸의 `ulimit -v` 제한을 풀어 주세요
advice-python = 환경 변수 없이도 시작되는 Python을 사용하세요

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
function-forms = { $fault } 허용되는 형태는 { $forms }이고, 반환값은 { $returns }입니다.
    표준 입력을 읽고 답을 출력하는 코드는 프로그램으로 채점합니다. 파일 경로를 주거나, 노트북 셀의 첫 줄에
    %%check { $problem }처럼 쓰세요.

## What confinement guarantees. Programs read these from `report.guarantees`, so every locale has the same words.

guarantee-reads-no-files = reads none of your files
guarantee-reads-public-files = reads only files that any user can
guarantee-writes-own-folder = writes only in its own folder
guarantee-writes-no-files = writes no files
guarantee-no-solver = cannot reach the solver
guarantee-no-environment = no environment
guarantee-no-network = no network
guarantee-no-processes = no other processes
guarantee-bounded = bounded memory and disk
