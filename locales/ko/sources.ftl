## Sources and notebooks

source-is-no-path = 소스 코드 자체를 넘긴 것 같습니다. 함수나 파일 경로를 넘기세요
source-unknown-language = { $file } 파일의 확장자가 { $endings } 중에 없습니다. 언어를 지정하세요
source-no-program = { $file } 파일에서 채점할 수 있는 완전한 프로그램을 찾지 못했습니다. 소스 파일을 주거나 언어를
    지정하세요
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
choice-other-problem = { $file } 파일은 { $other } 문제의 풀이이고, { $problem } 문제의 풀이는 없습니다.
    { $problem } 문제의 풀이를 제출하세요
choice-no-match = { $glob } 패턴에 맞는 파일이 없습니다. 있는 파일: { $files }. 풀이 파일의 이름이나 --file
    옵션을 바꾸세요
choice-none = 제출한 파일 중에 소스 파일이 없습니다: { $files }. 풀이의 소스 코드를 제출하세요
choice-none-in-language = 제출한 파일 중에 { $language } 소스 파일이 없습니다: { $files }. 이 언어로 쓴 풀이를
    제출하세요

## Folders of cases

cases-none = { $folder } 폴더에 .in 파일이 없습니다
cases-unused = 올바른 입력도 그 정답도 아니어서 쓰지 않은 파일: { $files }
