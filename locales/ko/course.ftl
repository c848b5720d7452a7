## Downloads and their layouts

download-unusable = { $file } 파일을 사용할 수 없습니다: { $reason }
download-too-large = { $file } 파일이 크기 제한({ $most } MB)을 넘습니다
download-too-many = { $file } 안의 파일 수가 제한({ $most }개)을 넘습니다
download-no-zip = { $file }: 열 수 있는 폴더나 zip 파일이 아닙니다
download-no-tar = { $file }: 열 수 있는 tar 파일이 아닙니다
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
layout-numbered = { $file }의 구조가 모호합니다. { $folder } 안의 폴더가 각각 학생인지 한 학생의 여러 제출인지 알 수
    없습니다. 학생이라면 --layout folders 옵션을, 제출이라면 --layout attempts 옵션을 지정하세요
layout-no-date = 날짜 "{ $date }"만으로는 제출 순서를 알 수 없습니다. Brightspace의 언어를 영어로 바꾸고 다시
    내려받으세요
download-unreadable = { $file }의 내용을 읽을 수 없습니다: { $reason }

## The folders that are written

folder-is-a-file = 출력 위치는 폴더여야 하는데, 같은 이름의 파일({ $folder })이 있습니다
folder-unwritable = { $folder } 폴더에 쓸 수 없습니다: { $reason }
folder-not-permitted = 권한이 없습니다
folder-other-problem = { $folder } 폴더는 { $problem } 문제용입니다. 다른 폴더를 지정하세요
folder-other-homework = { $folder } 폴더에는 { $problem } 점수가 들어 있습니다. 다른 폴더를 지정하세요. 여러 문제로 된
    과제 하나라면 한 명령에 결과 폴더를 모두 지정하세요
folder-other-use = { $folder } 폴더는 "dicedragon { $command }" 명령이 만든 것입니다. 다른 폴더를 지정하세요
folder-later-format = { $folder } 폴더는 더 새로운 버전의 dicedragon이 만든 것입니다. 업그레이드하세요
folder-damaged = { $file } 파일이 손상되었습니다. 복원하거나 다른 폴더를 지정하세요
folder-missing = { $file } 파일이 없습니다. 복원하거나 다른 폴더를 지정하세요
folder-record-damaged = { $file } 파일이 손상되었거나 수정되었습니다. 백업에서 복원하거나, { $sources } 폴더를
    다시 채점해 새 결과 폴더에 저장하세요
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
course-other-cases = { $folder } 폴더는 다른 테스트 케이스나 다른 버전의 문제로 채점되었습니다. 여기에 추가하려면
    cases=dd.Gradebook.open(folder).cases로 채점하고, 모두 다시 채점하려면 grade 명령을 쓰세요
course-no-sources = 이전 버전의 dicedragon이 { $first } 등 { $count }명의 소스를 보관하지 않아 테스트 케이스를 바꿀 수 없습니다.
    이 학생들의 제출물도 함께 지정하거나 다른 폴더를 쓰세요
course-layout = { $file }: { $layout } 형식, 학생 { $count }명.
course-ignored = 무시한 파일 { $count }개: { $files }
course-older = 더 최근 제출이 있어 성적을 그대로 둔 학생 { $count }명: { $students }
course-passed-over = 나중 제출에 이 문제의 풀이가 없어 이전 제출을 반영한 학생 { $count }명: { $students }
course-originals = 변형 문제가 아니라 원래 문제를 푼 학생 { $count }명: { $students }
course-problem-changed = 지난 채점 이후 { $problem } 문제가 바뀌어 모든 학생을 다시 채점했습니다.
course-stored-cases = { $problem } 문제의 폴더가 없어 결과 폴더에 저장된 테스트 케이스로 채점했습니다.
course-done = { $summary }. 프로그램 { $judged }개를 실행했고 { $sheet }, { $page } 파일을 저장했습니다.
course-unscored = { $count }명은 점수가 없습니다. 원인을 해결하고 제출물을 다시 채점하거나 corrections.csv에 점수를 적으세요.
course-into-a-download = { $folder } 폴더는 제출물 폴더입니다. 결과는 다른 폴더에 저장하세요
course-bad-count = count는 "newest" 또는 "best"여야 하는데, 받은 값은 { $found }입니다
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
sheet-damaged = { $file } 파일을 CSV로 읽을 수 없습니다: { $fault }
correction-header = { $file } 파일의 첫 줄은 다음과 같아야 합니다: { $header }
correction-nobody = { $file }: "{ $student }"에 해당하는 학생이 { $count }명입니다. grades.csv에서 student와
    student_id를 복사하세요
correction-twice = { $file }: "{ $student }" 학생의 행이 두 개입니다. 하나만 남기세요
correction-score = { $file }: "{ $student }" 학생의 점수("{ $score }")는 0..1 범위의 수, 80% 같은 백분율, 또는 지각 감점을
    면제하는 on-time이어야 합니다
correction-reason = { $file }: "{ $student }" 학생의 사유가 비어 있습니다. 학생에게 보일 사유를 적으세요

## The notes of an outcome. Results folders store these keys, so they must not change.

mark-unusable = 채점되지 않았습니다: { $reason }.
mark-our-fault = 제출물과 상관없는 문제로 채점되지 않았습니다: { $reason }.
mark-no-match = { $glob }에 맞는 파일이 없어 { $file } 파일을 채점했습니다.
mark-secret-only = 비공개 테스트 케이스에서만 틀립니다. 공개할 수 있는 반례는 찾지 못했습니다.
mark-all-secret = 이 문제의 테스트 케이스는 모두 비공개여서 보여 줄 수 없습니다.
mark-past-limits = 이 과제에는 문제의 제한보다 큰 비공개 테스트 케이스가 있고, 그 케이스에서 실패합니다. 제한 안에서는
    실패하는 입력을 찾지 못했습니다.
mark-no-time-to-explain = 공개할 수 있는 반례를 찾을 시간이 남지 않았습니다.
mark-out-of-time = 채점 시간이 부족해 테스트 케이스 { $total }개 중 { $ran }개만 실행했고, 그 결과로 채점했습니다.
mark-constant = 항상 같은 값이나 0만 출력해도 맞는 테스트 케이스만 통과했으므로, 그 케이스에는 점수를 주지 않습니다.

## What a student is told

feedback-not-graded = 채점되지 않았습니다.
feedback-by-hand = 담당 교수님이나 조교가 직접 채점했습니다.
feedback-score = 점수:
feedback-no-score = 아직 없음
feedback-points = { $worth }점 만점에 { $earned }점
feedback-points-late = { $worth }점 만점에 { $earned }점 (지각 제출 { $penalty }% 감점)
feedback-late = 지각 제출입니다.
feedback-passed-over = 나중 제출에서 이 문제의 풀이를 찾지 못해, 그 전에 낸 이 풀이를 성적에 반영했습니다.
feedback-corrected = 담당 교수님이나 조교가 정한 점수입니다: { $reason }
feedback-waived = 담당 교수님이나 조교가 지각 감점을 면제했습니다: { $reason }
feedback-best = 점수가 가장 높은 제출을 반영하므로, 앞서 낸 이 풀이를 성적에 반영했습니다.
feedback-total = 과제 총점:
feedback-missing = 이 문제의 풀이를 찾지 못했습니다.
feedback-next = 다음으로 할 일:
next-AC = 더 고칠 것이 없습니다.
next-WA = 아래 반례로 프로그램을 실행해 보고, 출력이 정답과 처음 달라지는 곳까지 따라가 보세요.
next-RE = 아래 반례로 프로그램을 실행해 보고, 실행이 멈춘 코드 줄과 에러 메시지를 확인하세요.
next-CE = 첫 에러가 나머지 에러의 원인일 때가 많습니다. 아래 컴파일러 메시지 중 첫 번째부터 고치고 다시 컴파일하세요.
next-SKIP = 풀이를 소스 파일 하나로 다시 제출하거나, 어느 파일을 채점해야 하는지 담당 교수님이나 조교에게 알려 주세요.
next-original = 문제의 규칙이 원래 문제와 어디가 다른지 찾아 그 부분을 고치세요.
next-missing = 풀이를 제출했다면 어느 파일인지 담당 교수님이나 조교에게 알려 주세요.
next-our-fault = 담당 교수님이나 조교에게 알려 주시면 다시 채점할 수 있습니다. 코드는 고치지 않아도 됩니다.
next-secret = 과제에서 허용하는 가장 작은 입력과 가장 큰 입력으로 시험해 보고, 답이 입력 외의 것에 좌우되지 않는지
    확인하세요.

## The gradebook's page

gradebook-title = { $problem } 성적표
gradebook-summary = { $skipped ->
        [0] { $total }명 중 { $accepted }명 정답
       *[other] { $total }명 중 { $accepted }명 정답, { $skipped }명 미채점
    }
gradebook-partial = 점수는 테스트 케이스 { $cases }개 중 통과한 비율입니다.
gradebook-all-or-nothing = 테스트 케이스 { $cases }개를 모두 통과하면 100%, 아니면 0%입니다.
gradebook-options = 옵션: { $options }
gradebook-students = 학생 수
gradebook-mean = 평균 점수
gradebook-verdicts = 채점 결과
gradebook-mistakes = 자주 나온 실수
gradebook-hint = 막대나 합계를 누르면 해당하는 학생만 표에 보입니다. 실수를 누르면 반례도 볼 수 있습니다.
gradebook-skip = 미채점
gradebook-search = 이름, ID, 비고 검색
gradebook-show-all = 전체 보기
gradebook-student = 학생
gradebook-id = ID
gradebook-verdict = 결과
gradebook-score = 점수
gradebook-passed = 통과
gradebook-language = 언어
gradebook-mistake = 실수
gradebook-notes = 비고
gradebook-same-as = 코드가 같은 학생
gradebook-attempts = 제출 기록
gradebook-attempt-count = 제출 { $count }회
gradebook-counts = (성적에 반영)
gradebook-set-score = { $score }, 담당 교수님이나 조교가 정한 점수
gradebook-dropped = 이전 제출의 점수가 더 높습니다.
gradebook-flag-attention = 확인 필요
gradebook-flag-original = 원래 문제 풀이
gradebook-flag-copy = 같은 코드
gradebook-flag-late = 지각
gradebook-flag-corrected = 정정
gradebook-legend = 범례
gradebook-legend-attention = 채점되지 않았거나, 나중 제출을 읽을 수 없거나, 성적에 반영된 제출의 점수가 이전 제출보다
    낮습니다.
gradebook-legend-original = 변형하기 전의 원래 문제를 푸는 프로그램입니다. 인터넷에서 가져온 풀이일 수 있습니다. 점수는 다른
    오답과 같은 방식으로 매깁니다.
gradebook-legend-copy = 변수 이름, 주석, 공백, 쓰지 않는 import, 함수 순서만 빼면 다른 학생의 프로그램과 같습니다.
    짧은 풀이는 우연히 같을 수 있으며, 코드가 같다고 점수를 바꾸지는 않습니다.
gradebook-legend-late = 플랫폼이 지각으로 표시한 제출입니다. 감점은 handback 명령에서만 적용합니다.
gradebook-legend-corrected = corrections.csv에서 점수를 직접 정했거나 지각 감점을 면제했습니다.
gradebook-ignored = 어느 학생의 제출물도 아닌 파일 { $count }개

## Handing marks back

handback-filled = { $count }명의 점수를 { $folder } 폴더에 저장했습니다.
handback-replaced = 시트에 있던 점수가 바뀌는 학생 { $count }명: { $students }
handback-penalised = 지각 감점 { $count }명: { $students }
handback-may-be-late = 시트에는 지각이지만 그 전 제출을 제때 낸 것으로 보고 반영한 학생 { $count }명: { $students }
handback-missing = 제출하지 않은 문제를 0점으로 계산한 학생 { $count }명: { $students }
handback-zeros = 0점인 학생 { $count }명(일부 Moodle 버전은 0점을 저장하지 않으니 올린 뒤 확인하세요): { $students }
handback-only-in-sheet = 시트에만 있어 그대로 둔 학생 { $count }명: { $students }
handback-only-in-gradebook = 채점했지만 시트에 없는 학생 { $count }명: { $students }
handback-unscored = 채점하지 못한 제출물이 있어 그대로 둔 학생 { $count }명: { $students }
handback-partial = 부분 점수가 완료로 처리되지 않도록 그대로 둔 학생 { $count }명: { $students }
handback-excused = 면제되었거나 과제 대상이 아니어서 그대로 둔 학생 { $count }명: { $students }
handback-locked = 성적이 잠겨 있어 그대로 둔 학생 { $count }명: { $students }
handback-without-feedback = zip에 피드백을 넣지 못해 students/ 폴더의 페이지를 따로 보내야 하는 학생
    { $count }명: { $students }
handback-steps = 이제 다음 순서대로 하세요.
handback-step-canvas-kind = 과제의 채점 방식이 완료/미완료가 아닌지 확인하세요. 그 방식이면 Canvas는 부분 점수를 모두
    완료로 처리합니다.
handback-step-canvas-marks = 성적(Grades)의 가져오기(Import)에 grades.csv를 올리고 미리 보기를 확인하세요.
handback-step-canvas-zip = 과제의 제출물 다시 업로드(Re-Upload Submissions)에 feedback.zip을 올리세요.
handback-step-moodle-marks = 채점표 업로드(Upload grading worksheet)에 grades.csv를 올리고 미리 보기를 확인하세요.
    채점표를 내려받은 뒤 고친 적이 없는 학생인데도 건너뛴다면, Moodle에서 더 최근에 수정된 기록도 덮어쓰는 옵션을
    켜세요.
handback-step-moodle-zip = 그다음에 피드백 파일 일괄 업로드(Upload multiple feedback files in a zip)에 feedback.zip을
    올리세요. 순서를 바꾸면 Moodle이 채점표를 오래된 것으로 보고 점수를 건너뜁니다.
handback-step-moodle-groups = 모둠별 페이지는 직접 첨부하세요. 모둠 폴더를 누구에게 전달하는지가 Moodle 버전마다 달라
    zip 파일은 만들지 않았습니다.
handback-step-moodle-again = 점수를 다시 올리려면 먼저 채점표를 새로 내려받으세요. 한 번 올린 채점표는 다시 쓸 수 없습니다.
handback-same-problem = { $problem } 문제가 두 번 지정되었습니다. 결과 폴더는 문제마다 하나여야 합니다. 분반을 합치려면
    두 분반의 제출물을 한 폴더에 채점하세요
handback-weights = 결과 폴더 { $count }개에 가중치가 하나씩 있어야 하는데, 받은 가중치는 { $found }개입니다
handback-bad-weights = 가중치는 40,60처럼 쉼표로 구분한 수여야 하는데, 받은 값은 { $found }입니다
handback-too-many-points = Moodle은 과제의 최대 성적을 넘는 점수를 건너뜁니다. --points 값은 { $most } 이하여야 합니다
handback-wrong-sheet = { $file } 파일은 이 학생들의 점수를 넣을 수 있는 시트가 아닙니다. { $advice }
handback-nobody = { $file } 파일에 채점한 학생의 ID가 하나도 없습니다. 다른 과제의 시트인지 확인하세요. { $advice }
handback-no-ids = 학생을 플랫폼의 ID로 찾아야 하는데, 이 학생들에게는 ID가 없습니다. 플랫폼에서 내려받은 파일을 그대로
    채점하거나 grades.csv의 점수를 옮겨 적으세요
handback-no-points = { $file } 파일에 과제의 배점이 없습니다. --points 옵션을 지정하세요
handback-scale = 채점표에 최대 성적이 없습니다. 척도로 채점하는 과제라면 Moodle에서 점수제로 바꾸고 채점표를 다시
    내려받으세요
handback-which-column = { $count ->
        [0] 시트에 과제 열이 없습니다. 과제를 게시한 뒤 다시 내보내세요
       *[other] --column 옵션으로 과제를 고르세요: { $columns }
    }
handback-advice-canvas = Canvas에서는 성적(Grades)의 내보내기(Export)로 시트를 받습니다.
handback-advice-canvas-anonymous = Canvas의 시트에는 익명 ID가 없습니다. grades.csv의 점수를 SpeedGrader에 입력하거나,
    익명 채점을 끝낸 뒤 제출물을 다시 내려받아 채점하세요.
handback-advice-moodle = Moodle에는 과제의 오프라인 채점표(offline grading worksheet)가 필요합니다. 성적부에서 내보낸
    파일은 ID가 달라 쓸 수 없습니다. 과제의 피드백 유형에서 오프라인 채점표와 피드백 파일을 켠 뒤 채점표를
    내려받으세요.
handback-advice-gradescope = Gradescope에는 점수 시트를 올릴 수 없습니다. "dicedragon export --format gradescope"
    명령으로 채점기를 만들어 올리세요.
handback-advice-blackboard = Blackboard에서는 성적 관리 센터를 내려받아 grades.csv의 점수를 채운 뒤 올리세요.
    student_id 열이 사용자 이름입니다.
handback-advice-brightspace = Brightspace에서는 grades.csv의 점수를 과제에 직접 입력하세요. 가져오기에 필요한 사용자
    이름이 내려받은 파일에 없습니다.
handback-advice-autolab = Autolab에서는 grades.csv의 student_id(이메일)와 score 열로 Bulk import grades 기능을 쓰세요.
handback-advice-prairielearn = PrairieLearn에서는 grades.csv의 student_id(uid)와 score 열을 평가의 Uploads 탭에
    올리세요.
handback-bad-penalty = 지각 감점은 0..100 범위의 백분율이어야 하는데, 받은 값은 { $found }입니다
