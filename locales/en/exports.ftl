## The statement of any problem

statement-limits = Time limit: { $seconds } s. Memory limit: { $megabytes } MB. A judge may allow
    slower languages more.
statement-input = Input
statement-output = Output
statement-sample-input = Sample input { $number }
statement-sample-output = Sample output { $number }
statement-missing = { $problem } has no statement: write a statement.md in its folder
statement-over-source = { $path } is in the problem's folder, where Markdown is the statement's source:
    write elsewhere
statement-twist-credit = This is a twist on problem { $number } of Baekjoon Online Judge.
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
export-handout = Wrote { $path }. All of it is public, so it can be handed to students.
export-lacks-statement = It has no statement: write a statement.md in the problem's folder, and export again.
export-lacks-public-cases = It has no cases, since all are secret. A case is public if its path holds
    "sample".
kattis-lacks-samples = It has no samples: put "sample" in the paths of some of the problem's cases.
kattis-lacks-validator = It has no input validator, which Kattis requires: add one in input_validators/.
kattis-lacks-accepted = It has no accepted program, from which Kattis sets the time limit: add one in
    submissions/accepted/.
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
