## What works in a learner's own editor, and fails on a judge

note-only-comments = 파일 전체가 주석이어서 실행되는 코드가 없습니다. 풀이를 주석 처리해 두었다면
    주석을 푸세요.
note-void-main = `void main`은 Visual Studio에서는 되지만 채점기에서는 안 됩니다. `int main`으로
    바꾸고 `return 0;`으로 끝내세요.
note-microsoft-header = `{ $name }` 헤더는 Visual Studio에만 있고 채점기에는 없습니다. 이
    `#include`를 지우고, 필요한 표준 헤더를 직접 포함하세요.
note-microsoft-function = `{ $name }_s` 함수는 Visual Studio에만 있고 채점기에는 없습니다.
    `{ $name }` 함수를 쓰세요. Visual Studio에서 오류가 나면 맨 위에 `#define
    _CRT_SECURE_NO_WARNINGS`를 넣으면 됩니다.
note-debugger = `{ $name }()` 때문에 디버거가 실행되어, 프롬프트를 출력하고 입력을 디버거 명령으로
    읽습니다. 이 호출을 지우세요.
note-project-folder = 프로젝트 폴더(`user.dir`) 아래의 파일을 여는데, 채점기에는 그 파일이 없습니다.
    파일을 여는 코드를 지우고 `System.in`에서 입력을 읽으세요.
note-no-main = `main` 함수가 없습니다. 이 문제에는 표준 입력을 읽고 답을 출력하는 완전한 프로그램이
    필요합니다.
