## --help

help-dicedragon = BOJ 14499번(주사위 굴리기)과 15685번(드래곤 커브)을 시뮬레이션하고, 그림으로 보여 주고,
    풀이를 확인합니다.
help-help = 이 도움말을 보여 줍니다
help-version = 버전을 출력합니다
help-locale = 메시지의 언어. 기본값: 시스템 언어
help-input = 입력 파일. 기본값: 표준 입력
help-limits = 문제의 제한을 넘는 입력도 받습니다
help-cases = 기본 테스트 케이스 대신 이 파일이나 폴더의 입력을 씁니다(-는 표준 입력). 여러 번 지정할 수 있습니다
help-hint = 수정안 대신, 틀린 줄과 어떤 종류의 수정이 필요한지만 알려 줍니다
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
help-check-apply = 수정안을 파일에 반영하고, 원본은 PROGRAM.orig로 남깁니다
help-check-watch = 프로그램을 저장할 때마다 다시 채점합니다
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
help-grade-count = 성적에 반영할 제출. 기본값: 폴더에 저장된 설정, 없으면 newest
help-grade-layout = files, folders 또는 플랫폼 이름. 기본값: 자동으로 판단합니다
help-grade-file = 학생의 파일 중 풀이에 해당하는 파일
help-grade-regrade = 바뀌지 않은 제출물도 다시 실행합니다
help-grade-reset = 폴더에 저장된 옵션을 초기화합니다
help-grade-jobs = 동시에 채점할 학생 수. 기본값: 코어 수
help-grade-unconfined = 제출물을 격리하지 않고 내 권한으로 실행합니다
help-grade-seed = 테스트 케이스의 시드. 기본값: 폴더의 케이스, 없으면 비공개 시드

help-handback = Canvas나 Moodle에 올릴 점수와 피드백 파일을 만듭니다
help-handback-results = 과제의 문제마다 하나씩인 결과 폴더
help-handback-weights = 문제별 배점 비율. 기본값: 모두 같음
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
help-export-seed = 테스트 케이스의 시드. 기본값: 비공개 시드. plain 형식에 0을 주면 학생 배포용이 됩니다
