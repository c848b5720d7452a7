### Every sentence of the product. A line break within a sentence is read as a space.

## Bad input

error-at = line { $line }, column { $column }: { $error }
error-among = { $error } ({ $thing } { $index } of { $count })
error-out-of-range = { $field } is { $found }, but must be in { $min }..{ $max }
error-not-a-number = found { $found }, but expected { $field }, a whole number in { $min }..{ $max }
error-not-an-integer = { $field } is { $found }, but must be an integer in { $min }..{ $max }
error-not-a-direction = { $field } is { $found }, but must be one of the letters E, W, N, S or a
    number in { $min }..{ $max }
error-missing = the input ends here, but expected { $field }, in { $min }..{ $max }
error-extra = found { $found }, but expected the input to end after { $after }
error-after-commands = the commands (K is { $count })
error-after-curves = the curves (N is { $count })
error-start-cell = the start cell (row { $row }, column { $column }) is { $found }, but must be 0
error-empty-map = the map is { $rows } x { $columns }, but needs at least one cell
error-leaves-grid = the curve "{ $curve }" leaves the grid at { $point }; every point must lie in
    0..100
error-too-many = { $count } { $things } are too many; the limit is 2^{ $power } = { $most }
error-input-too-long = the input is over 1 MB, far past the judge's limits; see --no-limits
error-no-such-line = there is no line { $line }: the answer has { $count ->
        [one] 1 line
       *[other] { $count } lines
    }
error-out-of-memory = there is not enough memory for this
error-interrupted = interrupted

# Any other name is a parameter's, and is the same in every language.
field = { $name ->
        [dice-n] N (the number of rows)
        [dice-m] M (the number of columns)
        [dice-x] x (the start's row)
        [dice-y] y (the start's column)
        [dice-k] K (the number of commands)
        [start-row] the start's row
        [start-column] the start's column
        [area] the number of cells
        [cell] a cell
        [command] a command (1 east, 2 west, 3 north, 4 south)
        [dragon-n] N (the number of curves)
        [dragon-x] x (the start's column)
        [dragon-y] y (the start's row)
        [dragon-d] the direction (0 right, 1 up, 2 left, 3 down)
        [dragon-g] the generation
       *[other] { $name }
    }
thing = { $name ->
        [cell] cell
        [command] command
       *[curve] curve
    }
things = { $name ->
        [cells] cells
        [commands] commands
        [steps] steps in a trace
        [segments] segments in a grid
        [rows] rows of a table
        [points] points in an array
       *[items] items in a list
    }

## Bad arguments

either = { $first } or { $second }
error-problem = the problem is { $found }, but must be { $known }
error-language = the language is { $found }, but must be one of { $known }
error-layout = the layout is { $found }, but must be one of { $known }
error-not-positive = { $name } is { $found }, but must be a positive number
error-no-file = { $file }: No such file or directory
error-ending = the output is { $path }, but must end in { $endings }
error-claimed = { $path } belongs to a gradebook or an export; write it elsewhere

## Players

heading-die = A die
heading-board = Rolling a die over a map
heading-curve = A dragon curve, generation by generation
heading-grid = Dragon curves and their squares
titled = { $title }. { $caption }

player-back = Back
player-play = Play
player-pause = Pause
player-forward = Forward
player-position = Position
player-step = Step
player-curve = Curve
player-generation = Generation
player-line = Output line
player-output = Output (click a number to go to its step)
player-keys = Keys: ← and → for one step, Home and End for the ends, Space to play.

panel-input = Input ({ $lines ->
        [one] 1 line
       *[other] { $lines } lines
    })
panel-input-start = The start of the input
panel-answer = Answer
panel-output = Output so far
panel-nothing = (nothing is printed)

legend-die = the die, with its top face
legend-under = the cell under the die
legend-visited = a cell that the die has been on
legend-ignored = an ignored command
legend-square = a square counts when all four of its corners are on some curve
legend-counted = a square that is counted
legend-fresh = a square that this curve adds
legend-point = a point on a curve
legend-badge = a curve's number, at its start
legend-old-half = the generation before
legend-new-half = its turned copy
legend-hinge = the point that it turns about

## Pictures of dice

face = { $name }
face-label = { $name }
compass = { $name }
compass-letter = { $name ->
        [East] E
        [West] W
        [North] N
       *[South] S
    }
die-title = A die: { $faces }
die-faces = top { $top }, north { $north }, east { $east }, west { $west }, south { $south }, bottom
    { $bottom }

board-x = x (row) →
board-y = y (column) →
board-cell = cell
board-title = A { $rows } x { $columns } map
board-caption = The die is at ({ $row }, { $column }) with { $top } on top. The cell under it is
    { $under }.
board-part = Showing the part of the { $rows } x { $columns } map around the die.

step-start = Start
step-title = Step { $number } of { $total }
step-takes = { $way } to ({ $row }, { $column }): the bottom face takes { $bottom } and the cell
    becomes 0. Prints { $top } on line { $line }.
step-copies = { $way } to ({ $row }, { $column }): the cell is 0, so it gets a copy of the bottom
    face, { $bottom }. Prints { $top } on line { $line }.
step-ignored = { $way } from ({ $row }, { $column }) would leave the map, so it is ignored. Prints
    nothing.
trace-part = Showing steps { $first } to { $last } of { $total }.

## Pictures of curves

plot-span = x = { $left }..{ $right } across, y = { $top }..{ $bottom } down
plot-coarse = Drawn coarsely: a line is { $units ->
        [one] 1 unit.
       *[other] { $units } units.
    }

curve-start = start
curve-end = end
curve-way = { $direction ->
        [0] right
        [1] up
        [2] left
       *[3] down
    }
curve-title = Generation { $generation } of { $last }
curve-course = { $segments ->
        [one] 1 segment
       *[other] { $segments } segments
    } from { $start } to { $end }.
curve-lettered = { $segments ->
        [one] 1 segment
       *[other] { $segments } segments
    } from S { $start } to E { $end }.
curve-turned = { $course } The thick half is the thin one, turned clockwise about { $hinge }.
curve-coarse = Generations past { $past } are drawn coarser: one line stands for many segments.

grid-empty = No curve yet
grid-rule = A square counts when all four of its corners are on some curve.
grid-title = Curve { $number } of { $count }
grid-curve = From ({ $x }, { $y }), { $way }, generation { $generation }.
grid-adds = { $curve } It adds { $added ->
        [one] 1 square
       *[other] { $added } squares
    }, making { $all ->
        [one] 1 square
       *[other] { $all } squares
    } in all.
grid-all = All curves
grid-total = { $squares ->
        [one] 1 square
       *[other] { $squares } squares
    } in all, from { $curves ->
        [one] 1 curve.
       *[other] { $curves } curves.
    }
grid-key = # marks a square with all four of its corners on some curve.
grid-first = Showing the first { $count } curves.
grid-coarse = This is a coarser view, without the points and squares.

## Why a run failed

cause-compile = it does not compile
cause-time = stopped at the limit of { $seconds } s
cause-memory = over the limit of { $megabytes } MB
cause-memory-refused = it asked for more memory than it may have ({ $megabytes } MB)
cause-output = it printed far more than any answer has
cause-disk = it wrote too much to files
cause-threads = it started too many threads
cause-status = exit status { $status }
cause-signal = killed by { $signal }
cause-segfault = killed by { $signal }: a bad index or pointer, or recursion that is too deep
cause-division = killed by { $signal }: a division by zero
cause-abort = killed by { $signal }: a failed assertion or an uncaught exception
cause-index = index { $index } is out of bounds for size { $size }
cause-index-alone = index { $index } is out of bounds
cause-outside-array = it reaches past the bounds of an array
cause-empty-container = it takes an element from an empty container
cause-freed = it uses memory that has been freed, as when a vector grows while a reference or an
    iterator points into it
cause-out-of-scope = it uses a variable after the end of its block
cause-unset = `{ $name }` on line { $line } is used before it is given a value

## Notes on a program

note-empty = The file has no code in it. Was it saved?
note-no-break-spaces = It has no-break spaces, as code copied from a page does: retype them.
note-missing-module = `{ $name }` was not found. Only the standard library is there to import, with
    your own files beside the program.
note-newer-python = This needs Python { $needed } or later, and ran on { $ours }. Write it another way,
    or check it with a newer Python.
note-input-file = It reads a file ({ $name }) and not stdin. It was given the input under that name,
    but a judge would fail it.
note-output-file = It writes to a file ({ $name }) and prints nothing. A judge reads only stdout.
note-prompt = The prompt "{ $prompt }" is printed, and a judge takes it for part of the answer. Read
    the input without one.
note-last-line-break = The input ends in a line break, so splitting it gives an empty last line, and
    without that line this case passes. Call { $call } before splitting.
note-never-called = { $language ->
    [python] It defines `{ $name }` but never calls it. Read stdin, call it and print the answer; or
        have it called for you, with --function { $name }.
   *[other] It defines `{ $name }` but never calls it. Read stdin, call it and print the answer.
}
note-java-class = This ran as { $name }, but a judge needs the class to be named Main, with no package
    line.
note-cpp-as-c = This does not compile as C, so it ran as C++. Submit it as C++.
note-no-sanitizers = The compiler's sanitizers do not work here, so an index out of bounds or an unset
    variable may have gone unseen.
note-unset = `{ $name }` on line { $line } is never given a first value, and the answer changes with
    whatever was in its memory. A local variable does not start as 0.
note-warning-unset = The compiler warns that `{ $name }` is used before it is set ({ $file }, line
    { $line }).
note-warning-maybe-unset = The compiler warns that `{ $name }` may be used before it is set ({ $file },
    line { $line }).
note-warning-falls-through = The compiler warns that a case runs on into the next, for want of a
    `break` ({ $file }, line { $line }).
note-warning-no-return = The compiler warns that a function may end without returning its value
    ({ $file }, line { $line }).

## Faults of the machine

fault-tool-missing = { $tool } is not on the path: { $advice }
fault-tools = even an empty { $language } program fails here: { $advice }. It said: { $said }
fault-compiler-slow = the compiler did not finish within { $seconds } s
fault-disk-full = the temporary folder { $folder } is full: make room there, or set TMPDIR
fault-address-space = the program was refused memory under this shell's `ulimit -v`: lift that limit
advice-install = { $system ->
    [linux] install it (on Debian or Ubuntu: { $command })
   *[other] install it ({ $command })
}
advice-address-space = lift this shell's `ulimit -v`
advice-python = use a Python that starts without environment variables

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

## Functions

function-parameters = the function's parameters fit no accepted form
function-slow = took { $time } s, over the limit of { $limit } s
function-stopped = stopped at the limit of { $limit } s
function-memory = stopped at the limit of { $limit } MB
function-returned-none = The function returned None: return the answer, do not print it.
function-reads-stdin = The function reads stdin, but gets its input as arguments.
function-not-called = The function could not be called.
function-returns-dice = the top faces
function-returns-dragon = the number of squares
function-forms = { $fault } The accepted forms are { $short } or { $long }, returning { $returns }.
    Code that reads stdin and prints is checked as a program: give the path of its file, or head its
    notebook cell with %%check { $problem }.

## Progress

progress-cases = { $done } of { $total } cases
progress-submissions = { $done } of { $total } submissions
progress-fix = Looking for a fix ({ $seconds } s). Interrupt to stop; the report stays.

## Sources and notebooks

source-is-no-path = the solution looks like source code, but must be a function or a path
source-unknown-language = { $file } ends in none of { $endings }; name its language
source-not-python = { $file } is { $language }, but only Python can be called as a function
source-too-large = { $file } is larger than the limit of { $most } MB; submit only the solution's source
source-too-many = { $file } needs more than { $most } files of its own; put the solution in fewer
notebook-this-cell = cell
notebook-cell = cell { $number }
notebook-unreadable = { $file } is not a notebook that Jupyter could open; save it again
notebook-no-problem = %%check needs the problem, as in %%check dice
notebook-bad-header = %%check: { $fault }; write, for example, %%check dice --language cpp

## Finding the solution among several files

choice-title-dice = dice
choice-title-dragon = dragon
choice-cell = { $cell } of { $file }
choice-only = The solution was taken to be { $file }, since the other sources are empty.
choice-passes = The solution was taken to be { $file }, since it solves this problem.
choice-likeliest = The solution was taken to be { $file }, since it comes closest to solving this problem.
choice-undecidable = several files could be the solution, and none solves { $problem }: { $files }.
    Put "{ $problem }" in the name of the right one, or choose it with --file
choice-no-match = no file matches { $glob } among { $files }. Rename the solution, or change --file
choice-none = no source file was submitted, only { $files }. Submit the solution's source code
choice-none-in-language = no { $language } source file was submitted, only { $files }. Submit the
    solution in that language

## Mistakes: how they are put together

mistake-lead = { $count ->
        [one] Likely mistake ({ $name }):
       *[other] Likely mistake { $number } of { $count } ({ $name }):
    }
mistake-sentences = { $first } { $second }
mistake-one-of = No input tells these { $count } explanations apart, though the source will.
mistake-choice = ({ $number }) { $explanation }
mistake-extra-output = Other things are printed around the answer, and a judge reads them all. Print
    only the answer, and send debug output to stderr.
mistake-way = { $way }
mistake-corner = { $corner }

## Dice: the rules that explanations end with

rule-bounds = Counting from 0, a move is allowed only if 0 <= row < N and 0 <= column < M.
rule-ignored = It must change nothing and print nothing: test the next cell first, and go on to the
    next command.
rule-exchange = A cell of 0 gets a copy of the bottom face, which keeps its number. Any other cell
    gives its number to the bottom face and becomes 0.
rule-printing = After each move that is made, print the new top face.
rule-break = In a `switch`, end every case with `break`.
rule-position = After an allowed move, store the new row and the new column as the position.

## Dice: reading and stepping

mistake-start-swapped = The start is read as column, row. The input gives the row (x) first and then
    the column (y). Exchange the two numbers where they are read, and leave the indices of the map
    as they are.
mistake-start-ignored = The die always starts at row 0, column 0. Start it at the row x and the
    column y that the first line gives.
mistake-start-off-by-one = The start is one row and one column off. The input already counts x and y
    from 0, as the map does: correct them where they are read.
mistake-sizes-swapped = The map is read as M rows of N cells. N, which comes first, is the number of
    rows: check the order where the two are read, and the loops that read the map.
mistake-map-made-sideways = It crashes whenever N and M differ, as when the array is made M by N but
    filled N by M. The map has N rows of M cells.
mistake-first-command-skipped = The first command is never followed. The loop must go over all K
    commands, from index 0.
mistake-last-command-skipped = The last command is never followed. The loop must go over all K
    commands.
mistake-rows-shared = Every row of the map is the same list, so writing one cell writes its whole
    column. Make a new list for each row, and do not repeat or fill with one.
mistake-zeros-not-recognised = The test for 0 misses some zeros, because the cells are kept as text,
    and the text "0" is not the number 0. Convert the cells to numbers where they are read.
mistake-north-south-swapped = Commands 3 and 4 are exchanged. 3 is north, to the row above (row -
    1), and 4 is south.
mistake-east-west-swapped = Commands 1 and 2 are exchanged. 1 is east, to the next column (column +
    1), and 2 is west.
mistake-row-and-column-steps-swapped = East and west change the row, and north and south the column.
    It must be the other way round: exchange the two tables of steps.
mistake-command-step = Command { $command } ({ mistake-way }) changes your row and column by
    ({ $rows }, { $columns }); it must be ({ $right_rows }, { $right_columns }).
mistake-commands-off-by-one = Each command is taken for its neighbour. Commands go from 1 to 4, so a
    table of four entries needs command - 1, and one of five needs the command itself.
mistake-position-never-updated = The position never changes, so every move starts from the first
    cell. { rule-position }
mistake-position-stored-crosswise = After a move, the new row is stored as the column, or the new
    column as the row. { rule-position }
mistake-column-steps-from-the-row = The next column is worked out from the row. Add the step across
    to the column.
mistake-row-steps-from-the-column = The next row is worked out from the column. Add the step down to
    the row.
mistake-falls-through = Command { $command } ({ mistake-way }) goes on to do what command { $next }
    does. { rule-break }
mistake-commands-fall-through = Each command also takes the steps of all the commands after it.
    { rule-break }
mistake-row-never-updated = The position's row never changes. { rule-position }
mistake-column-never-updated = The position's column never changes. { rule-position }
mistake-start-kept-as-text = The start stays text, so adding a step appends a digit: "1" + 1 is
    "11". Convert x and y to numbers where they are read.
mistake-map-array-too-small = It crashes on the largest maps, as when the map's array is too small.
    N and M go up to 20, and an array that is used from index 1 needs 21.
mistake-command-array-too-small = It crashes whenever K is over { $room }, as when an array of
    commands or answers is too small. K goes up to 1000, and an array that is used from index 1
    needs 1001.

## Dice: the bounds, and commands that fail their test

mistake-steps-off = The bounds test lets the die step off the map to the { $side ->
        [south] south
        [east] east
        [north] north
        [west] west
        [south-and-east] south and east
       *[north-and-west] north and west
    }. { rule-bounds }
mistake-avoids = The bounds test is off by one: it keeps the die out of the { $line ->
        [first-row] first row
        [last-row] last row
        [first-column] first column
        [last-column] last column
        [first-row-and-column] first row and column
       *[last-row-and-column] last row and column
    }. { rule-bounds }
mistake-negative-index-wraps = A row or column below 0 is not refused, so the index -1 wraps round
    to the far side of the map. A command that leaves by the north or west must be ignored too.
mistake-bounds-counted-from-1 = The bounds test counts rows and columns from 1, but the start and
    the map count from 0. { rule-bounds }
mistake-bounds-swapped = The bounds test has N and M exchanged. Compare the row with N, and the
    column with M.
mistake-row-tested-against-m = The bounds test compares the row with M. Compare the row with N, and
    only the column with M.
mistake-column-tested-against-n = The bounds test compares the column with N. Compare the column
    with M, and only the row with N.
mistake-row-tested-twice = The bounds test compares the row with both N and M, and the column with
    neither. { rule-bounds }
mistake-column-tested-twice = The bounds test compares the column with both N and M, and the row
    with neither. { rule-bounds }
mistake-bounds-test-refuses-nothing = Nothing stops the die at any side of the map. The bounds test
    may be missing, test the old position, mix up `and` and `or`, or come after the cell is read.
    { rule-bounds }
mistake-map-wraps-round = A command that would leave the map brings the die back in at the far side.
    { rule-ignored }
mistake-ignored-command-moves = A command that would leave the map still changes the position.
    { rule-ignored }
mistake-ignored-command-moves-the-row = A command that would leave the map still changes the row:
    the move is taken back for the column only. { rule-ignored }
mistake-ignored-command-moves-the-column = A command that would leave the map still changes the
    column: the move is taken back for the row only. { rule-ignored }
mistake-ignored-command-moves-back = A command that would leave the map takes back a move that was
    never made. { rule-ignored }
mistake-ignored-command-prints = A command that would leave the map still prints the top face.
    { rule-ignored }
mistake-ignored-command-prints-a-marker = A command that would leave the map still adds something to
    the answer, such as -1, 0 or None. { rule-ignored }
mistake-ignored-command-rolls = A command that would leave the map still rolls the die.
    { rule-ignored }
mistake-ignored-command-exchanges = A command that would leave the map still copies between the
    bottom face and the cell under it. { rule-ignored }
mistake-ignored-command-exchanges-and-prints = A command that would leave the map still copies
    between the bottom face and the cell under it, and prints. { rule-ignored }
mistake-ignored-command-rolls-in-place = A command that would leave the map rolls the die where it
    stands, and prints. { rule-ignored }
mistake-ignored-command-ends-the-run = A command that would leave the map ends the whole run.
    { rule-ignored }
mistake-ignored-command-moves-at-a-side = A command that would leave the map to the { $side ->
        [south] south
        [east] east
        [north] north
        [west] west
        [south-and-east] south and east
       *[north-and-west] north and west
    } still changes the position. { rule-ignored }
mistake-position-clamped-past-the-edge = A move off the map is taken back to row N or column M,
    which is still outside it. The last row is N - 1, and the last column M - 1.

## Dice: rolls and first faces

mistake-roll-entry = Rolling { mistake-way }, your { $face } face gets the old { $got } face; it
    must get the old { $due }.
mistake-roll-overwrites = A number is lost, as when a face is overwritten before it is read. Four
    faces move at once: keep one in a temporary, or build the new die from a copy of the old.
mistake-roll-may-overwrite = If you assign the faces one by one, check that none is overwritten
    before it is read.
mistake-every-roll-overwrites-a-face = Every roll overwrites a face before reading it, so a number
    is lost. If the "old" die is only another name for the same list, make it a real copy. Otherwise
    keep one face in a temporary.
mistake-roll-alike = The rolls { $pair ->
        [east-and-west] east and west
       *[north-and-south] north and south
    } move the faces the same way round. Each must undo the other.
mistake-roll-missing = Rolling { mistake-way } leaves the faces as they were. Its case may be
    missing or never match, or a missing `break` may let the opposite roll undo it.
mistake-roll-followed-by-another = After rolling { mistake-way }, the die makes a second roll. Look
    for a missing `break`, or an `if` that should be `else if`.
mistake-roll-about-the-wrong-axis = Rolling { mistake-way } moves the wrong four faces. East and
    west leave the north and south faces alone; north and south leave the east and west faces alone.
mistake-rolls-mixed-up = The rolls are made for the wrong commands, so going back does not undo a
    roll. 1 is east, 2 west, 3 north and 4 south, for the faces as for the position.
mistake-rolls-off-by-one = Each command makes its neighbour's roll, though the position moves
    rightly. Number the rolls as the commands are numbered where they are chosen: 1 to 4, or 0 to 3
    after subtracting 1.
mistake-rolls-fall-through = Each command also makes the rolls of all the commands after it.
    { rule-break }
mistake-every-roll-loses-two-faces = The two faces that a roll does not move become 0. If a roll
    fills a new array, copy those two into it as well.
mistake-every-roll-alike = Every command rolls the faces the same way. Check the conditions that
    choose the roll: a command that is kept as text matches no number.
mistake-faces-start-numbered = The die starts with 1 to 6 on it. The numbers in the statement's net
    only name the faces: every face starts as 0.
mistake-faces-start-unset = Some faces start without a value, or with one that is no digit. Set
    every face to 0.
mistake-face-starts-wrong = { $face ->
        [top] The top face
        [bottom] The bottom face
       *[side] A side face
    } starts as { $number }. Every face starts as 0.
mistake-faces-start-wrong = The die starts with the numbers { $numbers } on it. Every face starts as
    0.

## Dice: the bottom face and the cell

mistake-always-swaps = The cell and the bottom face always swap their numbers. { rule-exchange }
mistake-always-takes = The bottom face takes the cell's number even when that is 0: the test for 0
    never holds. { rule-exchange }
mistake-never-copies-back = A cell of 0 stays 0: the bottom face is not copied to it, or a second
    `if` takes it back. { rule-exchange }
mistake-clears-the-bottom = The bottom face becomes 0 after it is copied to a cell.
    { rule-exchange }
mistake-cell-not-cleared = A cell keeps its number after the bottom face takes it, or a second `if`
    puts it back. { rule-exchange }
mistake-cell-gets-the-old-bottom = A cell that gives its number gets the old bottom face in return,
    and not 0. { rule-exchange }
mistake-cell-cleared-to-1 = A cell that gives its number becomes 1. { rule-exchange }
mistake-one-taken-for-zero = A cell of 1 is treated as if it were 0. { rule-exchange }
mistake-tests-the-face = What is copied depends on whether the bottom face is 0. It must depend on
    the cell. { rule-exchange }
mistake-exchange-before-the-roll = The cell meets the bottom face before the die has rolled. Roll
    first, so that the new bottom face is used. { rule-exchange }
mistake-exchange-with-the-old-cell = The cell that the die has just left is used, in one place or
    more, for the cell that it arrives on. Update the position first. { rule-exchange }
mistake-exchange-with-a-side-face = A side face is used for the bottom face. Check which index your
    rolls keep the bottom in. { rule-exchange }
mistake-copies-the-wrong-face = A cell of 0 gets a copy of { $face ->
        [top] the top face
       *[side] a side face
    }. { rule-exchange }
mistake-wrong-face-takes = A cell's number goes to { $face ->
        [top] the top face
       *[side] a side face
    }. { rule-exchange }
mistake-map-indexed-by-column-first = In one place or more, the map is indexed by the column first.
    Index it as it was read: by the row, and then the column.

## Dice: printing

mistake-bottom-printed = The face that is printed is the one that touches the map. The bottom face
    touches it, and the opposite one, the top, is printed: one of the two has the wrong index.
    { rule-printing }
mistake-side-face-printed = A side face is printed. Check which index your rolls keep the top in.
    { rule-printing }
mistake-printed-before-the-roll = The top face is printed before the die rolls. { rule-printing }
mistake-cell-printed = The cell under the die is printed. { rule-printing }
mistake-printed-only-on-zero = The top is printed only when the cell was 0: the print is inside one
    branch. { rule-printing }
mistake-printed-only-on-a-number = The top is printed only when the cell was not 0: the print is
    inside one branch, or the other skips it. { rule-printing }
mistake-printed-only-at-the-end = The top is printed once, after the last command: the print is
    outside the loop. { rule-printing }
mistake-only-zeros-printed = Only zeros are printed: no number ever gets from the map to the top.
    Outputs cannot tell where it is lost. Either the bottom face never takes it (the cell is cleared
    first, the test is inverted, `==` stands for `=`), or the rolls lose it (a face is overwritten,
    the rolled die is not kept). { rule-exchange }

## Dragon: the rules that explanations end with

rule-growth = A generation appends the directions so far, LAST FIRST, each PLUS 1 modulo 4: 0 1
    becomes 0 1 2 1.
rule-range = Points go from 0 to 100, so the grid needs 101 x 101 of them, and a square's top-left
    corner goes from 0 to 99.
rule-corners = A square counts when all four of (x, y), (x + 1, y), (x, y + 1) and (x + 1, y + 1)
    are marked.
rule-marking = Mark the start, and then after each step mark the point that it reaches.

## Dragon: reading and stepping

mistake-x-y-swapped = x and y are exchanged between the start and the steps. x, which comes first,
    is the one that directions 0 and 2 change. Exchange the two numbers where they are read, or else
    the two tables of steps, but not both.
mistake-curves-start-off-by-one = Each curve starts one off in x and in y. The input already counts
    from 0: use the numbers as they are read.
mistake-direction-ignored = Every curve starts in direction 0. Its list of directions must begin
    with its own d.
mistake-direction-and-generation-swapped = The direction and the generation are exchanged where they
    are read. A line is x, y, d, g.
mistake-first-curve-skipped = The first curve is not drawn. The loop must go over all N curves.
mistake-last-curve-skipped = The last curve is not drawn. The loop must go over all N curves.
mistake-y-grows-upwards = Up and down are exchanged. y grows downwards, so in the table of steps
    direction 1 (up) is y - 1, and direction 3 (down) is y + 1.
mistake-left-right-swapped = Left and right are exchanged. In the table of steps, direction 0
    (right) is x + 1, and direction 2 (left) is x - 1.
mistake-direction-step = Direction { $direction } ({ mistake-way }) changes your x and y by ({ $x },
    { $y }); it must be ({ $right_x }, { $right_y }).
mistake-directions-fall-through = Each direction also takes the steps of all the directions after
    it. { rule-break }
mistake-direction-kept-as-text = The first direction stays text, so adding 1 appends a digit: "1" +
    1 is "11". Convert d to a number where it is read.
mistake-curve-array-too-small = It crashes whenever there are 20 curves, as when their array is one
    too small. An array that is used from index 1 needs 21.

## Dragon: growing a curve

mistake-turn = In the new half, your direction { $direction } turns into { $got }; it must turn into
    { $due }.
mistake-turns-the-other-way = The new half turns the wrong way. { rule-growth }
mistake-not-reversed = The directions are not reversed. { rule-growth }
mistake-not-reversed-and-other-way = The directions are not reversed, and turn the wrong way.
    { rule-growth }
mistake-turn-not-wrapped = Direction 3 turns into 4, which is no direction. Write (d + 1) % 4, with
    the brackets. { rule-growth }
mistake-turn-wraps-at-3 = The turn is taken modulo 3, though there are four directions.
    { rule-growth }
mistake-reversed-in-place = The list of directions is itself reversed, so the old half ends up
    backwards. Reverse a copy. { rule-growth }
mistake-reversed-walk-from-a-moving-end = The reversed walk counts from the end of a list that grows
    as it goes. Take the length before appending. { rule-growth }
mistake-reversed-walk-starts-at-0 = The reversed walk uses the indices 0, -1, -2 and so on, so it
    begins with the first direction. It must begin at -1. { rule-growth }
mistake-reversed-walk-starts-past-the-end = It crashes on every curve that has to grow, as when the
    reversed walk starts at the list's length. The last index is the length minus 1. { rule-growth }
mistake-reversed-walk-goes-too-far = The reversed walk goes on to index -1, and appends one
    direction too many. It must stop after index 0. { rule-growth }
mistake-curves-never-grow = Every curve stays one segment long. The reversed walk may miss an end
    (it must go from the last index down to 0, both included), or what it makes is never appended.
    { rule-growth }
mistake-one-segment-per-generation = A generation appends only one direction, where it must double
    the list. { rule-growth }
mistake-new-half-put-first = The new half is put before the old one. { rule-growth }
mistake-old-half-lost = The new half replaces the old one. { rule-growth }
mistake-pivot-not-the-end = The rotated points are appended first to last, so the next generation
    turns about a point that is not the curve's end. Append them last first: the image of the start
    is the new end.
mistake-pivot-moves = Each point is rotated about the one that was added just before it. Take the
    curve's end once, before the loop, and rotate every point about that.
mistake-one-step-too-many = Each curve takes one step past its end. Generation g has 2^g segments,
    so a loop that counts from 0 must stop before 2^g.
mistake-segments-miscounted = A curve of generation g gets { $formula } segments. It must get 2 to
    the power of g, which is `1 << g`.
mistake-one-generation-too-few = Curves stop a generation early. Generation g doubles the first
    segment g times, into 2^g.
mistake-one-generation-too-many = Curves grow a generation too far. Generation 0 is one segment, and
    generation g has 2^g.
mistake-generation-0-not-drawn = A curve of generation 0 is not drawn. It is one segment, and both
    its ends are marked.
mistake-generation-does-not-fit = It crashes from generation { $generation } on, as when an array is
    too small. Generations 0 to 10 are eleven, and the last has 1024 segments and 1025 points.

## Dragon: marking points

mistake-start-not-marked = A curve's starting point is not marked. { rule-marking }
mistake-second-point-not-marked = The end of a curve's first segment is not marked. { rule-marking }
mistake-end-not-marked = A curve's last point is not marked. There is one more point than there are
    segments. { rule-marking }
mistake-every-step-from-the-start = The position never changes, so every step is taken from the
    curve's start. { rule-marking }
mistake-first-step-skipped = The first segment is not walked, so the rest of the curve begins at the
    start. { rule-marking }
mistake-old-steps-walked-again = Each generation walks the whole list again from where the last one
    ended. Walk only the new half, or walk once after the last generation. { rule-marking }
mistake-only-the-ends-marked = Only a curve's two ends are marked: the marking is outside the loop
    of steps. { rule-marking }
mistake-range-test-too-narrow = A step's point is marked only if both its coordinates are in
    { $first }..{ $last }. Points go from 0 to 100, both included, and no curve leaves that range.
mistake-origin-always-marked = (0, 0) is marked though no curve visits it, as when the unused zeros
    of a buffer are read as a point. Mark only the points that this curve has.
mistake-start-marked-transposed = The start is marked with x and y in one order, and the other
    points in the other. Index the grid the same way in both places.
mistake-directions-carried-over = The list of directions is not emptied between curves, so a curve
    begins with those of an earlier one. Make a new list for each curve.
mistake-position-carried-over = Each curve begins where the one before ended. Start each at its own
    x and y.

## Dragon: the grid, and counting its squares

mistake-grid-too-small = The grid ends at 99, so coordinate 100 is an index past its end.
    { rule-range }
mistake-grid-lines-shared = Every line of the grid is the same list, so one mark appears in all of
    them. Make a new list for each line, and do not repeat or fill with one.
mistake-second-visit-unmarks = A point that is visited twice no longer counts, as when visits are
    added up and compared with 1. Set the mark, and do not add to it.
mistake-count-starts-at-1 = The count misses the squares at 0: see the start of its { $axes ->
        [x] loop over x
        [y] loop over y
       *[both] loops over x and y
    }. { rule-range }
mistake-count-stops-at-98 = The count misses the squares that touch 100: see the end of its { $axes ->
        [x] loop over x
        [y] loop over y
       *[both] loops over x and y
    }, and any test that keeps a point at 100 from being marked. { rule-range }
mistake-count-stops-at-97 = The count misses the squares at 98 and 99: see the end of its { $axes ->
        [x] loop over x
        [y] loop over y
       *[both] loops over x and y
    }. { rule-range }
mistake-count-runs-past-the-grid = The count tries 100 as a square's top-left corner, and looks for
    its other corners at 101, past the end of the grid. End the count's loops at 99. { rule-range }
mistake-count-starts-before-the-grid = The count looks for corners at -1, before the start of the
    grid. A count that looks up and to the left must go from 1 to 100.
mistake-count-wraps-past-x-100 = The count tries x = 100 as a square's left side, and finds its
    right side at x = 0 of the next row. End the count's loops at 99. { rule-range }
mistake-count-wraps-past-y-100 = The count tries y = 100 as a square's top, and finds its bottom at
    y = 0 of the next column. End the count's loops at 99. { rule-range }
mistake-corner-not-tested = A square's { mistake-corner } corner is never tested: it is left out, or
    another is tested twice. { rule-corners }
mistake-corner-misplaced = A square's { mistake-corner } corner is looked for at the offset ({ $x },
    { $y }). { rule-corners }
mistake-corner-crossed = The x of a square's { mistake-corner } corner is taken from the square's
    { $x }, and its y from the square's { $y }: check which loop variable each index uses.
    { rule-corners }
mistake-any-corner-is-enough = A square is counted if any one corner is marked: the tests are joined
    by `or`. { rule-corners }
mistake-three-corners-are-enough = A square is counted with only three corners marked.
    { rule-corners }
mistake-corners-joined-by-or = One `or` stands among the tests of the corners, so some of them are
    enough. { rule-corners }
mistake-counts-by-sides = A square is counted only when its four SIDES are drawn. Only its four
    corners need to be on curves.
mistake-square-counted-twice = The square in the grid's { mistake-corner } corner is counted twice.
    The edges need no special case: test each top-left corner from 0 to 99 once.
mistake-curves-counted-apart = Each curve is drawn on a grid of its own. All curves share one grid,
    and a square's corners may come from different curves: make the grid once, and count after the
    last curve.
mistake-counted-after-each-curve = The squares are added up after every curve, so early ones are
    counted again. Count once, after the last curve.
mistake-count-off-by-one = The answer is always 1 too { $side ->
        [high] high
       *[low] low
    }. Start the count at 0, and print it as it is.
mistake-one-square-per-line = At most one square is counted in each line of the grid. Do not leave
    the inner loop after finding one.
mistake-only-the-last-line-counted = Only the squares in the grid's last line are counted. The count
    may be reset inside its loop, or the test may stand outside one of the loops.
mistake-count-stops-at-one-square = The answer is never more than 1. Add 1 for each square (`+=`,
    not `=` or `=+`), and go on to the rest.
mistake-count-never-set = The answer is never a possible count, as when the counter has no first
    value. Set it to 0 before counting.
mistake-no-square-ever-counted = The answer is always 0. Outputs cannot tell why: the points may
    never be marked (`==` for `=`, or another grid), the test may never hold, or the count may never
    grow.

## What the runs show when no mistake is named

seen-lead = What the runs show:
seen-extra-output = It prints more than the answer. With that left out, it is right on { $passed }
    of the inputs tried, but not on all, so there is another fault too.
seen-commands = It is right on all { $passed } inputs tried with K up to { $most }, and first fails
    with K = { $least }.
seen-rows = It is right on all { $passed } inputs tried with N up to { $most }, and first fails with
    N = { $least }.
seen-columns = It is right on all { $passed } inputs tried with M up to { $most }, and first fails
    with M = { $least }.
seen-largest-cell = It is right on all { $passed } inputs tried with no cell over { $most }, and
    first fails with a cell of { $least }.
seen-generation = It is right on all { $passed } inputs tried with no generation over { $most }, and
    first fails with generation { $least }.
seen-reach = It is right on all { $passed } inputs tried whose curves stay within { $axis } <=
    { $most }, and first fails where one reaches { $axis } = { $least }.
seen-curves = It is right on all { $passed } inputs tried with { $most ->
        [1] a single curve
       *[other] up to { $most } curves
    }, and first fails with { $least } curves.
seen-oblong-map = It fails only where N and M differ: it is right on all { $passed } other inputs
    tried.
seen-start-off-the-diagonal = It fails only where the start's row and column differ: it is right on
    all { $passed } other inputs tried.
seen-generation-0 = It fails only with a curve of generation 0: it is right on all { $passed } other
    inputs tried.
seen-shared-start = It fails only where two curves have the same start: it is right on all
    { $passed } other inputs tried.
seen-any-edge = It fails only where a curve touches the edge of the grid: it is right on all
    { $passed } other inputs tried.
seen-line-0 = It fails only where a curve touches { $axis } = 0: it is right on all { $passed }
    other inputs tried.
seen-direction = It fails only with a curve that starts in direction { $direction }
    ({ mistake-way }): it is right on all { $passed } other inputs tried.
seen-roll = No line is wrong until the first roll { mistake-way }. It is right on all { $passed }
    inputs tried where that never happens.
seen-ignored-command = No line is wrong until a command would leave the map. It is right on all
    { $passed } inputs tried where that never happens.
seen-wall = No line is wrong until a command would leave the map to the { mistake-way }. It is right
    on all { $passed } inputs tried where that never happens.
seen-return = No line is wrong until the die comes back to a cell that it has been on. It is right
    on all { $passed } inputs tried where that never happens.
seen-border = No line is wrong until the die has been in { $way ->
        [east] the last column
        [west] column 0
        [north] row 0
       *[south] the last row
    }. It is right on all { $passed } inputs tried where that never happens.
note-keeps-state = The solution answered differently when given { $case } a second time. It keeps
    state between calls, such as a global or a default argument: set everything up inside the
    function.
note-unsteady = The solution answered differently when given { $case } a second time, so its answer
    depends on more than the input. Look for random numbers, the clock, threads, or the order of a
    set.

## The labels of a counterexample

label-title = It fails on this input:
label-map = { $rows ->
        [one] 1 row
       *[other] { $rows } rows
    }, { $columns ->
        [one] 1 column
       *[other] { $columns } columns
    }, start at row { $row }, column { $column }, { $count ->
        [one] 1 command
       *[other] { $count } commands
    }
label-row = row { $row }
label-list = { $first }, { $second }
label-more = { "..." }
label-curves = { $count ->
        [one] 1 curve
       *[other] { $count } curves
    }
label-curve = from x = { $x }, y = { $y }, going { mistake-way }, generation { $generation }

## The right run beside the solution's

contrast-alone = What should happen:
contrast-heading = The right run beside yours
contrast-right = should be
contrast-yours = yours
contrast-legend = differs
contrast-step = { $step ->
        [0] Your run differs from the start:
       *[other] Step { $step } is the first where your run differs:
    }
contrast-due = Should be: { $caption }
contrast-face = Your { $face } face is { $got }, and should be { $due }.
contrast-cell = Your cell ({ $row }, { $column }) is { $got }, and should be { $due }.
contrast-map = Your map is { $rows } x { $columns }.
contrast-position = { $place ->
        [off] Your die is at ({ $row }, { $column }), off the map.
       *[on] Your die is at ({ $row }, { $column }).
    }
contrast-prints = Yours prints { $number }.
contrast-prints-nothing = Yours prints nothing.
contrast-prints-something = Yours prints something that is no digit.
contrast-no-number = A value of yours that is no digit is drawn as 0.
contrast-crashed = Yours crashes before it gets through this step.
contrast-stars = A star marks what differs.
contrast-curve = Curve { $number } is the first where your points differ:
contrast-counting = Your points are right, but the count differs:
contrast-curve-title = Curve { $number } of { $total }
contrast-count-title = Counting the squares
contrast-same-points = So far, the same points are marked.
contrast-lacks-points = Yours does not mark { $count ->
        [one] 1 point
       *[other] { $count } points
    }: { $points }.
contrast-adds-points = Yours wrongly marks { $count ->
        [one] 1 point
       *[other] { $count } points
    }: { $points }.
contrast-lacks-squares = Yours does not count { $count ->
        [one] 1 square
       *[other] { $count } squares
    }, by top-left corner: { $points }.
contrast-adds-squares = Yours wrongly counts { $count ->
        [one] 1 square
       *[other] { $count } squares
    }, by top-left corner: { $points }.
contrast-count = The answer is { $due }, and yours is { $count }.
contrast-curve-crashes = Yours crashes while drawing this curve.
contrast-count-crashes = Yours crashes while counting: it looks outside its grid, next to a point
    that is marked here.
contrast-signs = In the picture, # is a square, * is what only that side has or what is at fault,
    and ? is what it lacks.

## Folders of cases

cases-none = { $folder } holds no .in file
cases-unused = not used, as neither a legal input nor its answer: { $files }
cases-disagree = { $file } disagrees with the reference answer to { $case }, at number { $number }:
    correct it or remove it

## Downloads and their layouts

download-unusable = { $file } cannot be used: { $reason }
download-too-large = { $file } is larger than the limit of { $most } MB
download-too-many = { $file } holds more than the limit of { $most } files
download-no-zip = { $file } is not a folder or a zip that can be opened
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
layout-no-date = the order of attempts cannot be told from the date "{ $date }": set Brightspace's
    language to English, and download them again
download-unreadable = { $file } cannot be read: { $reason }

## The folders that are written

folder-is-a-file = { $folder } is a file, but the output must be a folder
folder-unwritable = { $folder } cannot be written to: { $reason }
folder-not-permitted = permission is denied
folder-other-problem = { $folder } is for the { $problem } problem: choose another folder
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
folder-use-corrections = { $fault } (to set a mark, use corrections.csv)

## Grading into a folder

course-waiting = Waiting for another command to finish with { $folder }.
course-empty = { $file } holds no submissions
course-nothing-to-grade = { $folder } holds no grades yet, so name a download to grade
course-no-gradebook = { $folder } is not a folder that a class has been graded into
course-other-cases = { $folder } was graded on other cases. To add to it, grade with
    cases=dd.Gradebook.open(folder).cases; to regrade everyone, use the command with --seed or --cases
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
course-done = { $summary }. Ran { $judged } { $judged ->
        [one] program
       *[other] programs
    }, and wrote { $sheet } and { $page }.
course-unscored = { $count ->
        [one] 1 student has
       *[other] { $count } students have
    } no score. Remove the cause and grade again, or set a mark in corrections.csv.
course-into-a-download = { $folder } is a download, so the results must go in another folder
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
sheet-damaged = { $file } cannot be read as CSV at line { $line }: { $fault }
correction-header = { $file } must begin with the line { $header }
correction-nobody = { $file }: "{ $student }" fits { $count } students. Copy the student and
    student_id from grades.csv
correction-twice = { $file }: "{ $student }" has two rows. Keep one
correction-score = { $file }: the score of "{ $student }" is "{ $score }", but must be in 0..1, or a
    percentage such as 80%
correction-reason = { $file }: "{ $student }" has no reason. Give one, which the student will see

## What a student is told

mark-not-graded = Not graded.
mark-by-hand = Marked by your instructor.
mark-score = Score:
mark-no-score = none yet
mark-points = { $earned } of { $worth } points
mark-points-late = { $earned } of { $worth } points, after a late penalty of { $penalty }%
mark-late = Submitted late.
mark-corrected = The instructor has set this mark: { $reason }
mark-unusable = Not graded: { $reason }.
mark-our-fault = Not graded, through no fault of the submission: { $reason }.
mark-no-match = No file matches { $glob }, so { $file } was graded.
mark-secret-only = Only secret cases fail: no public input was found that shows it.
mark-no-time-to-explain = No time was left to look for a public input on which it fails.
mark-out-of-time = There was time for { $ran } of the { $total } cases, and it is judged on those.
mark-constant = It prints the same for every input, so the cases that this happens to fit earn nothing.
mark-next = Next step:
next-AC = Nothing is left to fix.
next-WA = Run your program on the input below, and follow it to the first place where its output differs.
next-RE = Run your program on the input below, and read the error from the line at which it stops.
next-TLE = Look for a loop that never ends or that waits for more input, and then for work that is done
    again at each step.
next-MLE = Look for an array that is far larger than the limits need, or for a list or a recursion that
    never stops growing.
next-OLE = Remove any debug output, and look for a loop that never stops printing.
next-CE = Fix the first of the compiler's messages below, since it often causes the others, and compile again.
next-SKIP = Submit the solution again as one source file, or tell your instructor which file to grade.
next-our-fault = Tell your instructor, who can grade it again. You need not change anything.
next-secret = Test the edges of the statement's limits, the smallest and the largest, and make sure that
    the answer depends on nothing but the input. "dicedragon check" with --stress 1000 tries more inputs.

## The gradebook's page

book-title = { $problem }: grades
book-summary = { $skipped ->
        [0] { $accepted } of { $total } accepted
       *[other] { $accepted } of { $total } accepted, { $skipped } not graded
    }
book-partial = A score is the share of cases passed, out of { $cases }.
book-all-or-nothing = A score is 100% if every case passes ({ $cases } in all), and otherwise 0%.
book-options = Options: { $options }
book-students = students
book-mean = mean score
book-verdicts = Verdicts
book-mistakes = The most common mistakes
book-hint = Choose a bar or a total to filter the table. A mistake also shows its counterexample.
book-skip = not graded
book-search = Search names, ids and notes
book-show-all = Show all
book-student = student
book-id = id
book-verdict = verdict
book-score = score
book-passed = passed
book-language = language
book-mistake = mistake
book-notes = notes
book-same-as = same as
book-attempts = Attempts
book-attempt-count = { $count } attempts
book-counts = (counts)
book-dropped = An earlier attempt scored more.
book-flag-attention = to look at
book-flag-copy = same code
book-flag-late = late
book-flag-corrected = corrected
book-legend = Legend
book-legend-attention = It was not graded, or the newest attempt scores less than an earlier one.
book-legend-copy = Another student's program is the same but for names, comments and layout. Short
    solutions can agree by chance, and no mark is changed for it.
book-legend-late = The platform marked the attempt as late. A penalty is applied only by handback.
book-legend-corrected = You set the mark in corrections.csv.
book-ignored = Files that are in no row ({ $count })

## Handing marks back

handback-filled = Filled in { $count } { $count ->
        [one] mark
       *[other] marks
    }, and wrote grades.csv and feedback.zip in { $folder }.
handback-penalised = With the late penalty ({ $count }): { $students }
handback-only-in-sheet = Only in the sheet, and left alone ({ $count }): { $students }
handback-only-in-gradebook = Graded, but not in the sheet ({ $count }): { $students }
handback-unscored = With no score, and left alone ({ $count }): { $students }
handback-excused = Excused, and left alone ({ $count }): { $students }
handback-without-feedback = With no file to attach feedback to, so send their page from students/
    ({ $count }): { $students }
handback-wrong-sheet = { $file } is not a sheet that these students' marks can go into. { $advice }
handback-nobody = no id in { $file } is a graded student's, so it may be another assignment's. { $advice }
handback-no-ids = marks are matched by a platform's id, and these students have none. Grade the
    platform's own download, or copy the scores from grades.csv
handback-no-points = { $file } does not say what the assignment is worth: pass --points
handback-scale = this assignment is graded on a scale: give it points in Moodle, and download the
    worksheet again
handback-which-column = { $count ->
        [0] the sheet has no assignment's column: publish the assignment, and export it again
       *[other] choose the assignment with --column, from { $columns }
    }
handback-advice-canvas = In Canvas, the sheet comes from Grades > Export, and goes back through
    Grades > Import. The zip goes to the assignment's Re-Upload Submissions.
handback-advice-canvas-anonymous = Canvas's sheet has no anonymous ids. Enter the scores of grades.csv in
    SpeedGrader, or end anonymity, download the submissions again and grade those.
handback-advice-moodle = In Moodle, the sheet is the assignment's offline grading worksheet, in English or
    Korean, and not the gradebook's export, whose ids differ. Turn on the feedback types "Offline grading
    worksheet" and "Feedback files". The sheet then comes from "Download grading worksheet" and goes
    back through "Upload grading worksheet"; the zip goes to "Upload multiple feedback files in a zip".
handback-advice-gradescope = Gradescope takes no sheet of marks. Let it grade for itself, with
    "dicedragon export --format gradescope".
handback-advice-blackboard = For Blackboard, download the Grade Center, fill it from grades.csv, whose
    student_id is the username, and upload it.
handback-advice-brightspace = For Brightspace, enter the scores of grades.csv in the assignment: its
    import goes by usernames, which the download lacks.
handback-advice-autolab = For Autolab, use Bulk import grades with the student_id (the email) and the
    score from grades.csv.
handback-bad-penalty = the late penalty is { $found }, but must be a percentage in 0..100

## The statement of any problem

statement-limits = Time limit: { $seconds } s. Memory limit: { $megabytes } MB. A judge may allow
    slower languages more.
statement-input = Input
statement-output = Output
statement-sample-input = Sample input { $number }
statement-sample-output = Sample output { $number }
statement-credit = The task and the samples are those of problem { $number } of Baekjoon Online
    Judge. The words and pictures are dicedragon's, which is not affiliated with it.

## The statement of the dice problem

statement-dice-title = Rolling a Die
statement-dice-map = A map has N rows and M columns of cells, and each cell holds a number from 0
    to 9. Rows are counted from 0 at the north edge, and columns from 0 at the west edge.
statement-dice-die = A die that covers exactly one cell stands in row x, column y. It has a top, a
    bottom, and a north, east, west and south face. At first all six faces hold 0.
statement-dice-command = You follow K commands, in order. Each tips the die over one of its edges,
    onto the next cell in some direction. Four faces change places, taking their numbers with them,
    and the other two stay where they are.
statement-dice-east = Command 1, east (column + 1): the top goes to the east, the east to the bottom,
    the bottom to the west, and the west to the top.
statement-dice-west = Command 2, west (column - 1): the top goes to the west, the west to the bottom,
    the bottom to the east, and the east to the top.
statement-dice-north = Command 3, north (row - 1): the top goes to the north, the north to the
    bottom, the bottom to the south, and the south to the top.
statement-dice-south = Command 4, south (row + 1): the top goes to the south, the south to the
    bottom, the bottom to the north, and the north to the top.
statement-dice-before = A die, unfolded. It has the numbers 1 to 6 only to tell its faces apart.
statement-dice-after = The same die after a roll to the east.
statement-dice-landing = After each roll, one of two things happens between the new bottom face and
    the cell that it has landed on.
statement-dice-zero = If the cell holds 0, it gets a copy of the bottom face's number. The face keeps
    its number.
statement-dice-nonzero = Otherwise the bottom face takes the cell's number, and the cell becomes 0.
statement-dice-ignored = A command that would take the die off the map is ignored: the die does not
    move or turn, no number changes, and nothing is printed.
statement-dice-example = An example, with the commands 4 4 1 1 2 on a map of 2 rows and 3 columns.
statement-dice-first-line = The first line has five integers: N, M, x, y and K. N and M are from 1
    to 20. The row x is from 0 to N - 1, and the column y from 0 to M - 1. K is from 1 to 1000.
statement-dice-rows = The next N lines give the map from north to south. Each has M numbers from 0
    to 9, from west to east. The cell on which the die starts holds 0.
statement-dice-last-line = The last line has the K commands, each 1, 2, 3 or 4. Numbers on a line are
    separated by single spaces.
statement-dice-output = For each command that is not ignored, print a line with the number on top of
    the die after the roll. If every command is ignored, print nothing.

## The statement of the dragon problem

statement-dragon-title = Dragon Curves
statement-dragon-grid = A grid has a point (x, y) for all integers x and y from 0 to 100, both
    included. x grows to the right, and y grows downwards.
statement-dragon-directions = A dragon curve is a path of segments of length 1. It is given by its
    start (x, y), its first direction d and its generation g. Directions have these numbers.
statement-dragon-right = 0 is right: x grows by 1.
statement-dragon-up = 1 is up: y shrinks by 1.
statement-dragon-left = 2 is left: x shrinks by 1.
statement-dragon-down = 3 is down: y grows by 1.
statement-dragon-generations = Generation 0 is one segment, from the start in direction d. To get the
    next generation, make a copy of the whole curve, turn the copy a quarter turn clockwise about
    the curve's last point, and join it on there. The free end of the copy is the new last point.
    So each generation has twice as many segments as the one before.
statement-dragon-curve = Generation { $number } from (3, 3) with d = 0. The directions of its
    segments, in order: { $directions }.
statement-dragon-task = N curves are drawn on the grid. Count the 1 x 1 squares of the grid whose
    four corners all lie on curves. The corners may lie on different curves, and it does not matter
    whether the square's sides are drawn.
statement-dragon-example = The curves 1 1 0 1 and 1 2 0 0, given as x y d g, make one such square,
    though two of its sides are not drawn.
statement-dragon-first-line = The first line has N, the number of curves, from 1 to 20.
statement-dragon-lines = Each of the next N lines has a curve as four integers, separated by single
    spaces: x, y, d and g. x and y are from 0 to 100, d is from 0 to 3, and g is from 0 to 10. No
    curve leaves the grid. Curves may touch, cross and overlap.
statement-dragon-output = Print one line with the number of squares whose four corners all lie on
    curves.

## Exports

export-done = Wrote { $path }. It holds secret cases: keep it from students.
export-exists = { $path } exists already: remove it, or choose another name
kattis-bad-name = the output is { $path }, but must end in .zip, or be a folder whose name has only a-z
    and 0-9, since Kattis takes that for the problem's id
kattis-whole-programs = a problem package passes or fails whole programs: leave out --partial and
    --function
kattis-only-samples = a problem package needs a case that is not one of the samples
kattis-illegal-case = the case { $case } breaks the statement that the package holds: { $reason }
wheel-installed = the dicedragon installed here
wheel-unfit = { $wheel } would not run on Gradescope's Ubuntu 22.04: { $advice }
wheel-foreign = { $wheel } is not a wheel of dicedragon { $version }: { $advice }
wheel-advice = pass --wheel with a manylinux x86_64 wheel of this version. To build one on any system,
    run in dicedragon's source: { $commands }
autograder-unfinished = Not graded: the autograder did not finish. This is not a mark for your
    program. Submit again, and tell your instructor if it happens again.

## --help

help-dicedragon = Simulate, draw and check solutions to BOJ 14499 (rolling a die) and BOJ 15685
    (dragon curves).
help-help = show this help
help-version = print the version
help-locale = default: the system's
help-input = default: stdin
help-limits = take inputs past the judge's limits
help-cases = use these inputs in place of the suite
help-function = call this function of a Python file
help-time-limit = per case; default: the judge's
help-memory-limit = default: the judge's
help-sanitize = judge C and C++ by their output alone
help-partial = score the share of cases passed
help-fix = show students a small fix, if one is found
help-size = for { $problem }

help-solve = print the judge's answer to an input
help-show = walk through an input step by step
help-show-output = write a .html page or a .svg still
help-show-line = go to the step that prints line N
help-generate = print a random input
help-generate-seed = default: a new one each time

help-check = test a program, and find the line, a fix and an input on which it fails
help-check-program = Python, C, C++, Java, JavaScript, .ipynb, or a folder
help-check-json = print the report as JSON
help-check-output = write the report as a page too
help-check-stress = add N random cases
help-check-language = default: by the file's extension
help-check-file = which file of the folder is the solution
help-check-fix = do not look for a fix
help-check-partial = count every case, however slow a wrong program is
help-check-seed = of the suite; default: 0, and then fresh cases

help-grade = grade a class's submissions into a folder, which keeps earlier grades
help-grade-downloads = folders or zips, if any
help-grade-output = the results folder
help-grade-layout = files, folders or a platform; default: found out
help-grade-file = the solution among a student's files
help-grade-regrade = run the unchanged attempts too
help-grade-reset = forget the folder's options
help-grade-jobs = default: all cores
help-grade-unconfined = run them with all your rights
help-grade-seed = of the suite; default: the folder's, or a secret one

help-handback = fill in Canvas's or Moodle's sheet of marks
help-handback-results = the results folder
help-handback-sheet = as exported
help-handback-column = if the sheet has several assignments
help-handback-points = default: the sheet's
help-handback-late-penalty = of a late attempt's mark
help-handback-output = a folder

help-statement = print the problem, with its limits, pictures and samples
help-statement-output = write a .html, .md or .txt file
help-export = write the cases, a Kattis or DOMjudge package, or an autograder
help-export-format = the cases alone, a problem package, or an autograder
help-export-output = a folder, or a .zip
help-export-wheel = a Linux wheel of dicedragon to put inside
help-export-seed = of the suite; default: a secret one
