## Downloads and their layouts

download-unusable = { $file } cannot be used: { $reason }
download-too-large = { $file } is larger than the limit of { $most } MB
download-too-many = { $file } holds more than the limit of { $most } files
download-no-zip = { $file } is not a folder or a zip that can be opened
download-no-tar = { $file } is not a tar archive that can be opened
download-leads-out = its path leads out of the submission
download-link = it is a link, and links are not followed
download-no-file = it is not an ordinary file
download-damaged = it is damaged, or needs a password
download-compression = its kind of compression cannot be unpacked within a limit
layout-absent = nothing in { $file } is named as in the layout { $layout }
layout-mixed = the layout of { $file } is ambiguous: it has names of both { $first } and { $second }.
    Grade the two apart, or choose one with --layout
layout-doubtful = the layout of { $file } is ambiguous: names like { $example } could all be one
    student's. Pass --layout { $layout } if they are, or --layout files if each file is a student
layout-one-folder = the layout of { $file } is ambiguous: { $folder } could be one student or the whole
    class. Pass --layout folders if a folder is a student, or --layout files if each file is
layout-numbered = the layout of { $file } is ambiguous: the folders in { $folder } could be students or
    one student's attempts. Pass --layout folders if they are students, or --layout attempts if not
layout-no-date = the order of attempts cannot be told from the date "{ $date }": set Brightspace's
    language to English, and download them again
download-unreadable = { $file } cannot be read: { $reason }

## The folders that are written

folder-is-a-file = { $folder } is a file, but the output must be a folder
folder-unwritable = { $folder } cannot be written to: { $reason }
folder-not-permitted = permission is denied
folder-other-problem = { $folder } is for the { $problem } problem: choose another folder
folder-other-homework = { $folder } holds marks for { $problem }: choose another folder. For one
    homework of several problems, name all their results folders in one command
folder-other-use = { $folder } was written by "dicedragon { $command }": choose another folder
folder-later-format = { $folder } was written by a later dicedragon: upgrade
folder-damaged = { $file } is damaged: restore it, or choose another folder
folder-missing = { $file } is missing: restore it, or choose another folder
folder-record-damaged = { $file } is damaged or has been edited: restore it from a backup, or grade
    { $sources } into another folder
folder-grades-lost = grades.csv and index.html have both been changed or moved
folder-foreign = { $path } is not dicedragon's, and would be lost: move it, or write elsewhere
folder-changed = { $path } has been changed since it was written, and would be lost: move it out of
    the folder
folder-use-corrections = { $fault } (to set a score, use corrections.csv)

## Grading into a folder

course-waiting = Waiting for another command to finish with { $folder }.
course-empty = { $file } holds no submissions
course-nothing-to-grade = { $folder } holds no grades yet, so name a download to grade
course-no-gradebook = { $folder } is not a folder that a class has been graded into
course-other-cases = { $folder } was graded on other cases, or on another version of the problem. To add
    to it, grade with cases=dd.Gradebook.open(folder).cases; to regrade everyone, use the grade command
course-no-sources = the cases cannot change, since an earlier version kept no source for { $count ->
        [one] { $first }
       *[other] { $count } students, such as { $first }
    }. Give their downloads too, or choose another folder
course-layout = { $file }: { $count } { $count ->
        [one] student
       *[other] students
    }, in the layout { $layout }.
course-ignored = Ignored ({ $count }): { $files }
course-older = A newer attempt than this download's still counts ({ $count }): { $students }
course-passed-over = A later attempt has no solution to this problem, and replaces nothing
    ({ $count }): { $students }
course-originals = Solved the original problem, and not this twist ({ $count }): { $students }
course-problem-changed = { $problem } has changed since this folder was last graded, so everyone has been
    graded again.
course-stored-cases = The folder of { $problem } was not found, so the cases that the results hold were used.
course-done = { $summary }. Ran { $judged } { $judged ->
        [one] program
       *[other] programs
    }, and wrote { $sheet } and { $page }.
course-unscored = { $count ->
        [one] 1 student has
       *[other] { $count } students have
    } no score. Remove the cause and grade the download again, or set a score in corrections.csv.
course-into-a-download = { $folder } is a download, so the results must go in another folder
course-bad-count = count is { $found }, but must be "newest" or "best"
course-seed-and-cases = a seed chooses a suite, so it cannot go with cases of your own
course-unconfinable = submissions cannot be kept from each other's files and yours: { $reason }. Grade
    on Linux 5.13 or later, or in WSL2 on Windows; or, if you trust every submission, pass
    --unconfined (confined=False).
course-no-confinement = this system offers no confinement
course-no-landlock = this kernel has no Landlock, and they could read { $path } (as root, it is enough
    to close it or a folder above it with chmod 700)

## Sheets and corrections

sheet-too-large = { $file } is larger than the limit of { $most } MB
sheet-workbook = { $file } is a workbook: save it as CSV
sheet-damaged = { $file } cannot be read as CSV: { $fault }
correction-header = { $file } must begin with the line { $header }
correction-nobody = { $file }: "{ $student }" fits { $count } students. Copy the student and
    student_id from grades.csv
correction-twice = { $file }: "{ $student }" has two rows. Keep one
correction-score = { $file }: the score of "{ $student }" is "{ $score }", but must be in 0..1, a
    percentage such as 80%, or on-time to waive lateness
correction-reason = { $file }: "{ $student }" has no reason. Give one, which the student will see

## The notes of an outcome. Results folders store these keys, so they must not change,
## though "mark" is an old word for an outcome.

mark-unusable = Not graded: { $reason }.
mark-our-fault = Not graded, through no fault of the submission: { $reason }.
mark-no-match = No file matches { $glob }, so { $file } was graded.
mark-secret-only = Only secret cases fail: no public input was found that shows it.
mark-all-secret = Every case of this problem is secret, so none can be shown.
mark-past-limits = It fails on a secret case that is larger than the statement's limits, as this
    assignment allows. No input within them was found on which it fails.
mark-no-time-to-explain = No time was left to look for a public input on which it fails.
mark-out-of-time = There was time for { $ran } of the { $total } cases, and it is judged on those.
mark-constant = The only cases that it passes are ones that a fixed output, or zeros alone, would pass,
    so they earn no credit.

## What a student is told

feedback-not-graded = Not graded.
feedback-by-hand = Graded by your instructor.
feedback-score = Score:
feedback-no-score = none yet
feedback-points = { $earned } of { $worth } points
feedback-points-late = { $earned } of { $worth } points, after a late penalty of { $penalty }%
feedback-late = Submitted late.
feedback-passed-over = No solution to this problem was found in a later attempt, so this earlier one
    counts.
feedback-corrected = The instructor has set this score: { $reason }
feedback-waived = The instructor has waived the late penalty: { $reason }
feedback-best = The best attempt counts, and that is this earlier one.
feedback-total = Mark for the homework:
feedback-missing = No solution to this problem was found.
feedback-next = Next step:
next-AC = Nothing is left to fix.
next-WA = Run your program on the input below, and follow it to the first place where its output differs.
next-RE = Run your program on the input below, and read the error from the line at which it stops.
next-CE = Fix the first of the compiler's messages below, since it often causes the others, and compile again.
next-SKIP = Submit the solution again as one source file, or tell your instructor which file to grade.
next-original = Find where the statement's rules differ from the original's, and change your program there.
next-missing = If you did hand one in, tell your instructor which file it is.
next-our-fault = Tell your instructor, who can grade it again. You need not change anything.
next-secret = Test your program on the smallest and the largest inputs that the assignment allows, and
    make sure that its answer depends on nothing but the input.

## The gradebook's page

gradebook-title = { $problem }: grades
gradebook-summary = { $skipped ->
        [0] { $accepted } of { $total } accepted
       *[other] { $accepted } of { $total } accepted, { $skipped } not graded
    }
gradebook-partial = A score is the share of cases passed, out of { $cases }.
gradebook-all-or-nothing = A score is 100% if every case passes ({ $cases } in all), and otherwise
    0%.
gradebook-options = Options: { $options }
gradebook-students = students
gradebook-mean = mean score
gradebook-verdicts = Verdicts
gradebook-mistakes = The most common mistakes
gradebook-hint = Choose a bar or a total to filter the table. A mistake also shows its
    counterexample.
gradebook-skip = not graded
gradebook-search = Search names, ids and notes
gradebook-show-all = Show all
gradebook-student = student
gradebook-id = id
gradebook-verdict = verdict
gradebook-score = score
gradebook-passed = passed
gradebook-language = language
gradebook-mistake = mistake
gradebook-notes = notes
gradebook-same-as = same as
gradebook-attempts = Attempts
gradebook-attempt-count = { $count } attempts
gradebook-counts = (counts)
gradebook-set-score = { $score }, set by the instructor
gradebook-dropped = An earlier attempt scored more.
gradebook-flag-attention = needs review
gradebook-flag-original = solved the original
gradebook-flag-copy = same code
gradebook-flag-late = late
gradebook-flag-corrected = corrected
gradebook-legend = Legend
gradebook-legend-attention = It was not graded, a later attempt could not be read, or the attempt
    that counts scores less than an earlier one.
gradebook-legend-original = The program solves the problem that this one is a twist of, as one from
    the web would. It is scored like any other wrong program.
gradebook-legend-copy = Another student's program is the same but for the names in it, comments,
    layout, unused imports and the order of functions. Short solutions can agree by chance, and no
    mark is changed for it.
gradebook-legend-late = The platform marked the attempt as late. A penalty is applied only by
    handback.
gradebook-legend-corrected = You set the score, or waived lateness, in corrections.csv.
gradebook-ignored = Files that are in no row ({ $count })

## Handing marks back

handback-filled = Wrote { $count } { $count ->
        [one] mark
       *[other] marks
    } into { $folder }.
handback-replaced = Replaced a mark that the sheet had ({ $count }): { $students }
handback-penalised = Late penalty applied ({ $count }): { $students }
handback-may-be-late = Late in the sheet, but an earlier attempt counts and is taken as on time
    ({ $count }): { $students }
handback-missing = Counted 0 for a problem that was not handed in
    ({ $count }): { $students }
handback-zeros = Some versions of Moodle skip a mark of 0, so check it afterwards
    ({ $count }): { $students }
handback-only-in-sheet = Only in the sheet, and left alone ({ $count }): { $students }
handback-only-in-gradebook = Graded, but not in the sheet ({ $count }): { $students }
handback-unscored = Some work was not graded, so no mark was written
    ({ $count }): { $students }
handback-partial = A partial mark would count as complete, so none was written
    ({ $count }): { $students }
handback-excused = Excused or not assigned, and left alone ({ $count }): { $students }
handback-locked = The grade cannot be changed, so no mark was written
    ({ $count }): { $students }
handback-without-feedback = No feedback is in the zip, so send their page from students/
    ({ $count }): { $students }
handback-steps = Next, in this order:
handback-step-canvas-kind = Make sure that the assignment is not graded as complete/incomplete: Canvas would
    take every partial mark for complete.
handback-step-canvas-marks = Upload grades.csv at Grades > Import, and read the preview.
handback-step-canvas-zip = Upload feedback.zip at the assignment's Re-Upload Submissions.
handback-step-moodle-marks = Upload grades.csv at "Upload grading worksheet", and read the preview. If it
    skips rows that you have not graded since the download, tick "Allow updating records that have
    been modified more recently in Moodle than in the spreadsheet".
handback-step-moodle-zip = Only then upload feedback.zip, at "Upload multiple feedback files in a zip". The
    other way round, Moodle skips the marks as out of date.
handback-step-moodle-groups = Attach each group's page by hand. There is no zip, since versions of Moodle
    differ on who gets a group's folder.
handback-step-moodle-again = To hand back again, download a new worksheet first: a used one is out of date.
handback-same-problem = { $problem } is given twice, but a homework has one results folder for each
    problem. To join two sections, grade both downloads into one folder
handback-weights = there must be a weight for each results folder ({ $count }), but there { $found ->
        [one] is 1
       *[other] are { $found }
    }
handback-bad-weights = the weights are { $found }, but must be numbers between commas, such as 40,60
handback-too-many-points = Moodle skips a mark above the assignment's maximum, so --points can be at most
    { $most }
handback-wrong-sheet = { $file } is not a sheet that these students' marks can go into. { $advice }
handback-nobody = no id in { $file } is a graded student's, so it may be another assignment's. { $advice }
handback-no-ids = marks are matched by a platform's id, and these students have none. Grade the
    platform's own download, or copy the scores from grades.csv
handback-no-points = { $file } does not say what the assignment is worth: pass --points
handback-scale = the worksheet has no maximum grade, as when an assignment is graded on a scale: give it
    points in Moodle, and download the worksheet again
handback-which-column = { $count ->
        [0] the sheet has no assignment's column: publish the assignment, and export it again
       *[other] choose the assignment with --column, from { $columns }
    }
handback-advice-canvas = In Canvas, the sheet comes from Grades > Export.
handback-advice-canvas-anonymous = Canvas's sheet has no anonymous ids. Enter the scores of grades.csv in
    SpeedGrader, or end anonymity, download the submissions again and grade those.
handback-advice-moodle = In Moodle, the sheet is the assignment's offline grading worksheet, and not the
    gradebook's export, whose ids differ. Turn on the feedback types "Offline grading worksheet" and
    "Feedback files", and choose "Download grading worksheet".
handback-advice-gradescope = Gradescope takes no sheet of marks. Let it grade for itself, with
    "dicedragon export --format gradescope".
handback-advice-blackboard = For Blackboard, download the Grade Center, fill it from grades.csv, whose
    student_id is the username, and upload it.
handback-advice-brightspace = For Brightspace, enter the scores of grades.csv in the assignment: its
    import goes by usernames, which the download lacks.
handback-advice-autolab = For Autolab, use Bulk import grades with the student_id (the email) and the
    score from grades.csv.
handback-advice-prairielearn = For PrairieLearn, use the assessment's Uploads tab with the student_id (the
    uid) and the score from grades.csv.
handback-bad-penalty = the late penalty is { $found }, but must be a percentage in 0..100
