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

## Progress

progress-cases = 테스트 케이스 채점 중 ({ $done }/{ $total })
progress-submissions = 제출물 채점 중 ({ $done }/{ $total })
progress-fix = 고칠 방법을 찾는 중입니다 ({ $seconds }초). 중단해도 채점 결과는 남습니다.
