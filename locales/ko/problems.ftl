## A course's own problem: how it is named, opened and asked.

problem-a-folder = 문제 폴더의 경로
help-custom-size = 자체 생성기가 있는 문제에서 입력의 크기(1~100)
problem-not-opened = 문제 자리에 경로가 왔습니다. dicedragon.Problem.open({ $folder })의 결과를 주세요. 이때 폴더의 problem.py가 실행됩니다
problem-bad-name = 이름은 글자, 숫자, 점, 붙임표로 된 { $most }자 이하의 한 단어여야 하는데, 받은 값은 { $found }입니다
problem-name-taken = { $name }: 기본 제공 문제의 이름입니다. 다른 이름을 쓰고, 그 입력을 쓰려면 like="{ $name }" 인자를 주세요
problem-two-generators = like와 generate 중 하나만 주세요. 변형 문제는 원래 문제의 입력을 씁니다
problem-no-solve = generate가 만든 입력의 정답을 구하려면 solve도 필요합니다
problem-empty-folder = { $folder } 폴더는 문제가 아닙니다. problem.py도 .in 파일도 없습니다
problem-file-too-large = { $file } 파일이 너무 큽니다. 문제의 파일은 { $most } MB를 넘을 수 없습니다
problem-input-too-large = 입력이 { $most } MB를 넘습니다. --no-limits 옵션을 참고하세요
problem-settings-damaged = { $file } 파일이 손상되었습니다. 문제를 다시 내보내세요
problem-settings-later = { $file } 파일은 더 새로운 버전에서 만든 것입니다. dicedragon을 업그레이드하세요
problem-cannot-solve = { $problem } 문제에는 solve가 없어서 들어 있는 케이스의 정답만 압니다. 이 입력의 .ans 파일도 함께 주세요
problem-cannot-generate = { $problem } 문제에는 고정된 케이스만 있어서 무작위 케이스를 만들 수 없습니다
problem-no-picture = { $problem } 문제에는 그림과 시뮬레이터가 없습니다. 기본 제공 문제에만 있습니다

## Packages that cannot be judged by comparing outputs.

package-interactive = { $folder }: 인터랙티브 문제입니다. 표준 입력을 읽고 정답이 하나뿐인 문제만 채점할 수 있습니다
package-type = { $folder }: { $type } 유형의 문제입니다. 표준 입력을 읽고 정답이 하나뿐인 문제만 채점할 수 있습니다
package-validator = { $folder }: 자체 출력 검증기(스페셜 저지)를 쓰는 문제입니다. 여기서는 출력을 단어 단위로만 비교하므로 맞는 프로그램이 틀렸다고 나올 수 있습니다
package-tolerance = { $folder }: 오차를 허용하는 문제입니다({ $flag }). 여기서는 출력을 단어 단위로만 비교하므로 맞는 프로그램이 틀렸다고 나올 수 있습니다

## The mistakes of a problem's author.

faulty-place = { $error } ({ $file } { $line }번째 줄)
faulty-code-fails = { $file } 파일을 실행할 수 없습니다: { $error }
faulty-no-problem = { $file } 파일은 problem 변수에 직접 만든 문제를 대입해야 합니다. 예: problem = dicedragon.Problem("wear", like="dice", solve=solve)
faulty-no-cases = { $problem } 문제에 케이스가 없습니다. solve와 함께 generate나 like를 주거나, 폴더에 .in 파일을 넣으세요
faulty-no-answer = { $file } 파일에 짝이 되는 .ans나 .out 파일이 없고, 정답을 구할 solve도 없습니다
faulty-two-answers = { $first }, { $second } 두 케이스는 입력이 같은데 정답이 달라서 어떤 프로그램도 둘 다 통과할 수 없습니다
faulty-same-answers = { $problem } 문제의 정답이 모두 같습니다({ $answer }). 입력을 읽지 않는 프로그램도 통과할 수 있습니다
faulty-no-twist = 변형 문제 { $problem }의 정답이 { $original } 문제와 하나도 다르지 않아서 { $original } 풀이가 그대로 통과합니다
faulty-answer-disagrees = { $file } 파일의 { $number }번째 단어가 { $case }의 정답과 다릅니다(파일: { $found }, 기준 풀이: { $expected }). 둘 중 하나를 고치세요
faulty-no-word = 없음
faulty-unnamed-case = 주어진 입력
faulty-reference-fails = { $problem } 문제의 기준 풀이가 { $case }에서 실패합니다: { $reason }. 입력: { $input }
faulty-returns = solve는 출력을 str로 반환해야 하는데, 반환값의 타입은 { $type }입니다
faulty-reference-compile = 기준 풀이 { $file } 파일이 컴파일되지 않습니다:
    { $said }
faulty-generator-crashes = { $problem } 문제의 생성기가 크기 { $size }에서 실패합니다: { $error }
faulty-generator-type = { $problem } 문제의 생성기는 입력을 str로 반환해야 하는데, 크기 { $size }에서 반환값의 타입은 { $type }입니다
faulty-generator-constant = { $problem } 문제의 생성기가 인자로 받은 random을 쓰지 않습니다. 시드가 달라도 입력이 같아서 비공개 케이스를 만들 수 없습니다
faulty-generator-unsteady = { $problem } 문제의 생성기가 같은 시드에서 서로 다른 입력을 만듭니다. random 모듈 대신 인자로 받은 random에서만 난수를 뽑으세요

## Reports.

note-solves-original = 이 프로그램은 { $problem } 문제가 아니라 원래 문제({ $original })를 풉니다. 두 문제는 규칙이 다르니 { $problem } 문제의 설명을 다시 읽어 보세요.
note-fresh-custom-suite = { $problem } 문제의 기본 테스트 케이스는 통과하지만 새로 만든 케이스에서 실패했습니다. 이 결과는 시드가 { $seed }인 케이스로 채점한 것입니다. 다시 실행하려면 --seed { $seed } 옵션이나 cases=dicedragon.suite(problem, { $seed }) 인자를 주세요.
result-differs-in-capitals = 대소문자만 다름
function-returns-custom = 출력 내용(문자열, 수, 또는 각 줄을 담은 리스트)
