## Verdicts

verdict-AC = accepted
verdict-WA = wrong answer
verdict-RE = runtime error
verdict-TLE = time limit exceeded
verdict-MLE = memory limit exceeded
verdict-OLE = output limit exceeded
verdict-CE = compile error
result-differs = line { $line } differs
result-extra-output = extra output around the right answer
skip-no-time = not run, for lack of time
skip-after-failure = not run, since the verdict was known
skip-cut-short = stopped before its time limit, after another case had failed

## The report

report-headline = { $verdict }: { $meaning }. { $passed } of { $total } { $total ->
        [one] case
       *[other] cases
    } passed.
report-headline-unfinished = { $verdict }: { $meaning }. { $passed } of { $total } cases passed; { $unrun } { $unrun ->
        [one] was
       *[other] were
    } not run.
report-headline-uncounted = { $verdict }: { $meaning }.
report-cause = Cause:
report-note = Note:
report-messages = Messages:
report-at-compile = The compiler objects to line { $line }:
report-at-crash = It fails at line { $line }:
report-at-fault = It goes wrong at line { $line }:
report-at-stop = It was stopped at line { $line }:
report-fix = { $count ->
        [one] Line { $lines } is the likely cause.
       *[other] Lines { $lines } are the likely cause.
    } With this change, all cases pass:
report-fix-unplaced = With this change, all cases pass:
report-suspects = { $count ->
        [one] Line { $lines } is a likely cause, though no small change makes every case pass:
       *[other] Lines { $lines } are a likely cause, though no small change makes every case pass:
    }
report-source = The source of { $file }:
report-source-start = The first { $count } lines of { $file }:
report-line = line
report-expected = expected
report-got = got
report-nothing = (nothing)
report-first-difference = <-- first difference
report-first-failure = The first case to fail is { $case }.
report-unnamed = unnamed
report-time = The slowest run took { $time } ms.
report-time-and-memory = The slowest run took { $time } ms, and the largest { $memory } MB.

## Notes on the runs

note-near-limit = It passed, but its slowest run took { $time } s of the { $limit } s allowed. A slower
    judge may not accept it.
note-endless = It probably never ends. Look for a loop whose condition stays true, or a list that
    grows while it is being walked.
note-debug-output = The extra output is the cause: the right answer is there each time, but a judge
    reads everything. Print only the answer, and send debug output to stderr.
note-extra-values = The right answer is there each time, but with other values among it. A judge
    takes only the answer.
note-fresh-suite = It passes the usual cases but not fresh ones, so this report is of the suite with
    seed { $seed }. To run that again, pass --seed { $seed }, or cases=dicedragon.suite("{ $problem }", { $seed }).

## Progress

progress-cases = { $done } of { $total } cases
progress-submissions = { $done } of { $total } submissions
progress-fix = Looking for a fix ({ $seconds } s). Interrupt to stop; the report stays.
