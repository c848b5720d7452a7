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
error-leaves-grid = 커브 "{ $curve }"의 점 { $point }은(는) 격자 밖입니다. 모든 점의 좌표는 0..100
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
