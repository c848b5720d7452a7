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
    } not run to the end.
report-headline-uncounted = { $verdict }: { $meaning }.
report-headline-few = Right on { $total ->
        [one] this one case
       *[other] these { $total } cases
    }. No other input was tried.
report-case = Case { $case }: { $outcome }
report-case-right = right
report-cause = Cause:
report-note = Note:
report-messages = Messages:
report-at-compile = The compiler objects to line { $line }:
report-at-crash = It fails at line { $line }:
report-at-fault = It goes wrong at line { $line }:
report-at-stop = It was stopped at line { $line }:
report-source = The source of { $file }:
report-source-start = The first { $count } lines of { $file }:
report-line = line
report-word = word
report-expected-line = expected line
report-expected = expected
report-got = got
report-nothing = (nothing)
report-first-difference = <-- first difference
report-tall-picture = The picture of this input has { $rows } rows, too many to show here. The report's
    HTML page has it.
report-first-failure = The first test case that it failed is named "{ $case }".
report-time = The longest run took { $time } ms.
report-time-and-memory = The longest run took { $time } ms, and no run used more than { $memory } MB of memory.
report-unnamed = unnamed

## A fix. An edit is the whole fix, a part of one, or a first step towards one.

report-lines = { $count ->
        [one] line { $lines }
       *[other] lines { $lines }
    }
report-likely-cause = { $count ->
        [one] Line { $lines } is the likely cause.
       *[other] Lines { $lines } are the likely cause.
    }
report-fix-in-parts = With these { $count } changes together, all cases pass.
report-all-pass = With this change, all cases pass:
report-edit-whole = { report-likely-cause } { report-all-pass }
report-edit-part = Change { $number } of { $total }, at { report-lines }:
report-edit-first-step = Start with this change, at { report-lines }:
report-hint-whole = { report-likely-cause } Hint: { $hint }
report-hint-part = Hint { $number } of { $total }, for { report-lines }: { $hint }
report-hint-first-step = Start at { report-lines }. Hint: { $hint }
report-after-lines = after { report-lines }
report-at-top = at the top of the file
report-edit-missing = Something is missing { $where }. { report-all-pass }
report-hint-missing = Something is missing { $where }. Hint: { $hint }
report-long-change = { $count } more lines of this change are not shown. The report's HTML page has them.
report-long-fix = { $count } more lines of this change are not shown. --apply writes the whole fix to
    your file, and in Python report.fix.diff has all of it.
report-show-fix = Show the fix
report-reason = Why:
report-suspects = No small change makes every case pass, but look at { report-lines }:
report-search-interrupted = The search for a fix was interrupted.
report-search-failed = The search for a fix could not go on: { $reason }

## What to do next

report-next = Next:
report-next-fix = Change { report-lines } as shown above, and check again.
report-next-add = Add the new code { $where } as shown above, and check again.
report-next-judge-needs = Before you submit it, also deal with the note on { $subject }, or a
    judge will fail it.
report-about-input-file = reading a file
report-about-java-class = the class's name
report-about-cpp-as-c = the language
report-next-steps = Change { report-lines } as shown above, and check again to see what is still wrong.
report-next-hint = Work out what to change at { report-lines }, and check again. Without the hint option,
    the report shows the change itself.
report-next-hint-add = Work out what to add { $where }, and check again. Without the hint option, the
    report shows the new code itself.
report-next-applied = The fix is now in { $file }, and the original is kept as { $backup }. Read what
    has changed before you submit it.
report-next-mistake = Look in your code for the mistake that is described above. Stepping through it on
    the input above will show where it goes wrong.
report-next-notes-first = { $count ->
        [one] See first whether the note above explains it.
       *[other] See first whether a note above explains it.
    }
report-next-WA = Work the input above out by hand. Then step through your program on it, and find the
    first value that differs.
report-next-RE = Run your program on the input above, and print the values that it uses just before
    it fails.
report-next-CE = Correct the first error in the messages above, since it often causes the others, and
    check again.
report-next-notes = Deal with what is described above, and check again.
report-next-suite = Check again without cases of your own, to test the program on the whole suite.
report-past-limits = Note that this input is past the problem's limits, so the judge would never give it.
next-TLE = Look for a loop that never ends or that waits for more input, and then for work that is done
    again at each step.
next-MLE = Look for an array that is far larger than the limits need, or for a list or a recursion that
    never stops growing.
next-OLE = Remove any debug output, and look for a loop that never stops printing.

## The command

check-cases-unclear = { $path } is not expected here; put --cases last, and repeat it for files of different kinds
check-stdin-unused = what is piped in with < is not used; to check the program on it, add --cases -
apply-conflict = --apply cannot be used with { $option }
apply-no-file = --apply writes only to a source file; copy the fix from the report instead
apply-no-fix = no whole fix was found, so the file is left as it is
apply-changed = the file has changed since it was checked, so the fix was not written; check it again
watch-waiting = Watching { $path }. Save it to check again, or press Ctrl-C to stop.

## Notes on the runs

note-near-limit = It passed, but its slowest run took { $time } s of the { $limit } s allowed. A slower
    judge may not accept it.
note-debug-output = The extra output is the cause: the right answer is there each time, but a judge
    reads everything. Print only the answer, and send debug output to stderr.
note-extra-values = The right answer is there each time, but with other values among it. A judge
    takes only the answer.
note-fresh-suite = It passes the usual cases but not fresh ones, so this report is of the suite with
    seed { $seed }. To run that again, pass --seed { $seed }, or cases=dicedragon.suite("{ $problem }", { $seed }).

## Progress

progress-cases = { $done } of { $total } cases
progress-submissions = { $done } of { $total } submissions
progress-explain = Looking for a small input on which it fails
progress-fix = Looking for a fix ({ $seconds } s). Interrupt to stop; the report stays.
