## The statement of any problem

statement-limits = 시간 제한: { $seconds }초. 메모리 제한: { $megabytes } MB. 채점기에 따라 느린 언어에는
    제한을 더 넉넉하게 주기도 합니다.
statement-input = 입력
statement-output = 출력
statement-sample-input = 예제 입력 { $number }
statement-sample-output = 예제 출력 { $number }
statement-missing = { $problem } 문제에는 문제 설명이 없습니다. 문제 폴더에 statement.md를 작성하세요
statement-over-source = { $path } 파일은 문제 폴더 안에 있어 문제 설명의 원본을 덮어쓸 수 있습니다. 다른 곳에 저장하세요
statement-twist-credit = 백준 온라인 저지 { $number }번을 변형한 문제입니다.
statement-credit = 문제와 예제의 출처는 Baekjoon Online Judge { $number }번입니다. 지문과 그림은
    dicedragon에서 새로 만들었으며, dicedragon은 해당 사이트와 관련이 없습니다.

## The statement of the dice problem

statement-dice-title = 주사위 굴리기
statement-dice-map = N행 M열의 칸으로 이루어진 지도가 있고, 칸마다 0 이상 9 이하의 수가 하나씩 쓰여
    있습니다. 행 번호는 북쪽 끝에서, 열 번호는 서쪽 끝에서 0부터 셉니다.
statement-dice-die = 한 칸을 꼭 맞게 덮는 주사위가 x행 y열에 놓여 있습니다. 주사위에는 윗면, 바닥면,
    북쪽 면, 동쪽 면, 서쪽 면, 남쪽 면이 있습니다. 처음에는 여섯 면에 쓰인 수가 모두 0입니다.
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
statement-dice-zero = 칸에 쓰인 수가 0이면 바닥면의 수를 칸에 복사합니다. 바닥면의 수는 그대로 남습니다.
statement-dice-nonzero = 칸에 쓰인 수가 0이 아니면 그 수가 바닥면에 복사되고, 칸은 0이 됩니다.
statement-dice-ignored = 주사위가 지도 밖으로 나가게 되는 명령은 무시합니다. 주사위는 움직이지도 돌지도
    않고, 어떤 수도 바뀌지 않으며, 아무것도 출력하지 않습니다.
statement-dice-example = 2행 3열 지도에서 명령 다섯 개(4 4 1 1 2)를 수행하는 예입니다.
statement-dice-first-line = 첫째 줄에 다섯 정수 N, M, x, y, K가 주어집니다. N과 M은 1 이상 20 이하입니다.
    행 번호 x는 0 이상 N - 1 이하, 열 번호 y는 0 이상 M - 1 이하입니다. K는 1 이상 1000 이하입니다.
statement-dice-rows = 다음 N개의 줄에 지도가 북쪽 행부터 주어집니다. 각 줄에는 0 이상 9 이하의 수 M개가
    서쪽 칸부터 주어집니다. 주사위가 처음 놓인 칸에 쓰인 수는 0입니다.
statement-dice-last-line = 마지막 줄에 명령 K개가 주어지며, 각 명령은 1, 2, 3, 4 중 하나입니다. 같은 줄에 있는
    수는 공백 한 칸으로 구분됩니다.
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
statement-dragon-example = (x, y, d, g)가 (1, 1, 0, 1), (1, 2, 0, 0)인 두 커브입니다. 두 변이 그려져 있지 않지만,
    조건에 맞는 정사각형이 하나 생깁니다.
statement-dragon-first-line = 첫째 줄에 커브의 개수 N이 주어집니다. N은 1 이상 20 이하입니다.
statement-dragon-lines = 다음 N개의 줄에 커브가 하나씩, 공백 한 칸으로 구분된 네 정수 x, y, d, g로
    주어집니다. x와 y는 0 이상 100 이하, d는 0 이상 3 이하, g는 0 이상 10 이하입니다. 격자를 벗어나는
    커브는 없습니다. 커브끼리는 닿거나 엇갈리거나 겹칠 수 있습니다.
statement-dragon-output = 네 꼭짓점이 모두 커브 위에 있는 정사각형의 개수를 한 줄에 출력하세요.

## Exports

export-done = { $path }에 저장했습니다. 비공개 테스트 케이스가 들어 있으니 학생에게 공개하지 마세요.
export-handout = { $path }에 저장했습니다. 모두 공개용이므로 학생에게 나눠 줄 수 있습니다.
export-lacks-statement = 문제 설명이 없습니다. 문제 폴더에 statement.md를 작성한 뒤 다시 내보내세요.
export-lacks-public-cases = 테스트 케이스가 모두 비공개여서 하나도 넣지 않았습니다. 경로에 "sample"이 들어간 케이스만
    공개됩니다.
kattis-lacks-samples = 예제가 없습니다. 예제로 쓸 테스트 케이스의 경로에 "sample"을 넣으세요.
kattis-lacks-validator = Kattis에 필요한 입력 검증기가 없습니다. input_validators/ 폴더에 추가하세요.
kattis-lacks-accepted = Kattis가 시간 제한을 정할 때 쓰는 정답 프로그램이 없습니다. submissions/accepted/ 폴더에
    추가하세요.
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
