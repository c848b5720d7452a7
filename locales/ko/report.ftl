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
report-headline-unfinished = { $verdict }: { $meaning }. 테스트 케이스 { $total }개 중 { $passed }개 통과, { $unrun }개 미완료.
report-headline-uncounted = { $verdict }: { $meaning }.
report-headline-few = 주어진 케이스 { $total }개는 맞았습니다. 다른 입력은 시험하지 않았습니다.
report-case = 케이스 { $case }: { $outcome }
report-case-right = 정답과 같습니다
report-cause = 원인:
report-note = 참고:
report-messages = 메시지:
report-at-compile = { $line }번째 줄에서 컴파일 에러가 났습니다:
report-at-crash = { $line }번째 줄에서 에러가 났습니다:
report-at-fault = { $line }번째 줄에서 문제가 생깁니다:
report-at-stop = { $line }번째 줄을 실행하던 중에 중단했습니다:
report-source = 소스 코드 ({ $file }):
report-source-start = { $file }의 처음 { $count }줄:
report-line = 줄
report-word = 단어
report-expected-line = 정답의 줄
report-expected = 정답
report-got = 내 출력
report-nothing = (없음)
report-first-difference = <-- 여기서 처음 다릅니다
report-tall-picture = 이 입력의 그림은 세로 { $rows }줄이라 여기에는 싣지 않았습니다. 채점 결과의 HTML
    페이지에서 볼 수 있습니다.
report-first-failure = 처음 실패한 테스트 케이스의 이름은 "{ $case }"입니다.
report-time = 최대 실행 시간은 { $time } ms입니다.
report-time-and-memory = 최대 실행 시간은 { $time } ms, 최대 메모리 사용량은 { $memory } MB입니다.
report-unnamed = 이름 없는 케이스

## A fix. An edit is the whole fix, a part of one, or a first step towards one.

report-lines = { $count ->
       *[other] { $lines }번째 줄
    }
report-likely-cause = { $count ->
       *[other] { $lines }번째 줄이 원인으로 보입니다.
    }
report-fix-in-parts = 아래 { $count }곳을 모두 고치면 모든 테스트 케이스를 통과합니다.
report-all-pass = 이렇게 고치면 모든 테스트 케이스를 통과합니다:
report-edit-whole = { report-likely-cause } { report-all-pass }
report-edit-part = 수정 { $number }/{ $total } ({ report-lines }):
report-edit-first-step = 먼저 { report-lines }을 이렇게 고치세요:
report-hint-whole = { report-likely-cause } 힌트: { $hint }
report-hint-part = 힌트 { $number }/{ $total } ({ report-lines }): { $hint }
report-hint-first-step = 먼저 { report-lines }을 보세요. 힌트: { $hint }
report-after-lines = { report-lines } 다음에
report-at-top = 파일 맨 위에
report-edit-missing = { $where } 빠진 코드가 있습니다. { report-all-pass }
report-hint-missing = { $where } 빠진 코드가 있습니다. 힌트: { $hint }
report-long-change = 수정 내용 중 { $count }줄은 생략했습니다. 채점 결과의 HTML 페이지에서 모두 볼 수 있습니다.
report-long-fix = 수정 내용 중 { $count }줄은 생략했습니다. --apply 옵션을 쓰면 수정안 전체를 파일에 반영하고,
    Python에서는 report.fix.diff로 전체를 볼 수 있습니다.
report-show-fix = 수정안 보기
report-reason = 이유:
report-suspects = 간단한 수정으로 통과하는 방법은 찾지 못했지만, { report-lines }을 살펴보세요:
report-search-interrupted = 고칠 방법을 찾던 중에 중단했습니다.
report-search-failed = 고칠 방법을 더 찾을 수 없었습니다: { $reason }

## What to do next

report-next = 다음 할 일:
report-next-fix = { report-lines }을 위와 같이 고치고 다시 채점하세요.
report-next-add = { $where } 위와 같이 코드를 추가하고 다시 채점하세요.
report-next-judge-needs = 제출하기 전에 { $subject }에 관한 참고 사항도 해결해야 실제 채점을 통과합니다.
report-about-input-file = 파일 입력
report-about-java-class = 클래스 이름
report-about-cpp-as-c = 제출 언어
report-next-steps = { report-lines }을 위와 같이 고치고 다시 채점해, 남은 문제를 확인하세요.
report-next-hint = 힌트를 보고 { report-lines }을 고친 뒤 다시 채점하세요. 힌트 옵션을 빼면 수정안을 볼 수 있습니다.
report-next-hint-add = 힌트를 보고 { $where } 빠진 코드를 추가한 뒤 다시 채점하세요. 힌트 옵션을 빼면 수정안을 볼
    수 있습니다.
report-next-applied = 수정안을 { $file } 파일에 반영했고, 원본은 { $backup } 파일로 남겨 두었습니다. 제출하기
    전에 바뀐 곳을 읽어 보세요.
report-next-mistake = 위에서 설명한 실수가 코드에 있는지 찾아보세요. 위 입력으로 코드를 한 단계씩 따라가면 어디서
    틀리는지 알 수 있습니다.
report-next-notes-first = { $count ->
       *[other] 먼저 위의 참고 사항이 원인인지 확인하세요.
    }
report-next-WA = 위 입력을 손으로 풀어 보세요. 그런 다음 프로그램을 한 단계씩 따라가며 값이 처음 달라지는 곳을 찾으세요.
report-next-RE = 위 입력으로 프로그램을 실행하고, 에러가 나기 직전에 쓰는 값을 출력해 보세요.
report-next-CE = 첫 에러가 나머지 에러의 원인일 때가 많습니다. 위 메시지의 첫 번째 에러부터 고치고 다시 채점하세요.
report-next-notes = 위에서 설명한 문제를 해결하고 다시 채점하세요.
report-next-suite = 케이스를 지정하지 않고 다시 채점하면 전체 테스트 케이스로 프로그램을 시험합니다.
report-past-limits = 다만 이 입력은 문제의 제한을 넘으므로 실제 채점에는 나오지 않습니다.
next-TLE = 끝나지 않는 반복문이나 입력을 계속 기다리는 곳이 있는지 보고, 단계마다 되풀이하는 계산도 찾아보세요.
next-MLE = 제한보다 훨씬 큰 배열이나, 끝없이 커지는 리스트 또는 재귀가 있는지 찾아보세요.
next-OLE = 디버그 출력을 지우고, 출력을 멈추지 않는 반복문이 있는지 찾아보세요.

## The command

check-cases-unclear = { $path } 인자의 뜻이 분명하지 않습니다. --cases 옵션을 맨 뒤에 두고, 종류가 다른 파일마다 따로 지정하세요
check-stdin-unused = < 기호로 준 입력은 쓰지 않습니다. 그 입력으로 채점하려면 --cases - 옵션을 지정하세요
apply-conflict = --apply 옵션은 { $option } 옵션과 함께 쓸 수 없습니다
apply-no-file = --apply 옵션은 소스 파일에만 쓸 수 있습니다. 채점 결과에서 수정안을 복사하세요
apply-no-fix = 모든 케이스를 통과하는 수정안을 찾지 못해 파일을 그대로 두었습니다
apply-changed = 채점하는 동안 파일이 바뀌어 수정안을 반영하지 않았습니다. 다시 채점하세요
watch-waiting = { $path } 파일을 저장할 때마다 다시 채점합니다. 끝내려면 Ctrl-C를 누르세요.

## Notes on the runs

note-near-limit = 통과했지만 가장 오래 걸린 케이스가 { $time }초로, 시간 제한({ $limit }초)에 가깝습니다. 더 느린
    채점기에서는 시간 초과가 날 수 있습니다.
note-debug-output = 불필요한 출력이 원인입니다. 정답은 매번 들어 있지만, 채점기는 출력 전체를 읽습니다. 정답만
    출력하고, 디버그 출력은 stderr로 보내세요.
note-extra-values = 정답은 매번 들어 있지만 다른 값이 섞여 있습니다. 채점기는 정답만 있어야 맞았다고 판정합니다.
note-fresh-suite = 기본 테스트 케이스는 통과하지만 새로 만든 케이스에서 실패했습니다. 이 결과는 시드가 { $seed }인
    케이스로 채점한 것입니다. 다시 실행하려면 --seed { $seed } 옵션이나
    cases=dicedragon.suite("{ $problem }", { $seed }) 인자를 지정하세요.

## Progress

progress-cases = 테스트 케이스 채점 중 ({ $done }/{ $total })
progress-submissions = 제출물 채점 중 ({ $done }/{ $total })
progress-explain = 작은 반례를 찾는 중입니다
progress-fix = 고칠 방법을 찾는 중입니다 ({ $seconds }초). 중단해도 채점 결과는 남습니다.
