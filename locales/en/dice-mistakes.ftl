## Dice: the rules that explanations end with

rule-bounds = Counting from 0, a move is allowed only if 0 <= row < N and 0 <= column < M.
rule-ignored = Such a command must change nothing and print nothing. Test the next cell first, and
    if it is off the map, go on to the next command.
rule-exchange = A cell of 0 gets a copy of the bottom face, which keeps its number. Any other cell
    gives its number to the bottom face and becomes 0.
rule-printing = After each move that is made, print the new top face.
rule-break = In a `switch`, end every case with `break`.
rule-position = After an allowed move, store the new row and the new column as the position.

## Dice: reading and stepping

mistake-start-swapped = The start is read as column, row. The input gives the row first and then the
    column, and this program uses the two the other way round. Exchange them where they are read,
    and leave the indices of the map as they are.
mistake-start-ignored = The die always starts at row 0, column 0. Start it at the row and the column
    that the first line gives, in that order.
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
mistake-command-step = Command { $command } ({ direction-name }) changes your row and column by
    ({ $rows }, { $columns }); it must be ({ $right_rows }, { $right_columns }).
mistake-commands-off-by-one = Each command moves the die as the one before or after it should.
    Commands go from 1 to 4, so a table of four entries needs the index command - 1, and one of five
    needs the command itself.
mistake-position-never-updated = The position never changes, so every move starts from the first
    cell. { rule-position }
mistake-position-stored-crosswise = After a move, the new row is stored as the column, or the new
    column as the row. { rule-position }
mistake-column-steps-from-the-row = The next column is worked out from the current row. It must be
    the current column plus the change of column.
mistake-row-steps-from-the-column = The next row is worked out from the current column. It must be
    the current row plus the change of row.
mistake-falls-through = Command { $command } ({ direction-name }) goes on to do what command
    { $next } does. { rule-break }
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

## Dice: rolls and initial faces

mistake-roll-entry = Rolling { direction-name }, your { $face } face gets the old { $got } face; it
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
mistake-roll-missing = Rolling { direction-name } leaves the faces as they were. Its case may be
    missing or never match, or a missing `break` may let the opposite roll undo it.
mistake-roll-followed-by-another = After rolling { direction-name }, the faces are where a second roll
    would leave them. Look for a missing `break` or an `if` that should be `else if`, and then at the
    faces that this roll moves.
mistake-roll-about-the-wrong-axis = Rolling { direction-name } moves the wrong four faces. East and
    west leave the north and south faces alone; north and south leave the east and west faces alone.
mistake-rolls-mixed-up = The rolls are made for the wrong commands, so going back does not undo a
    roll. 1 is east, 2 west, 3 north and 4 south, for the faces as for the position.
mistake-rolls-off-by-one = The position moves correctly, but each command rolls the faces as the one
    before or after it should. Where the roll is chosen, use the same numbers as the commands have
    there: 1 to 4, or 0 to 3 after subtracting 1.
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
mistake-never-copies-back = A cell of 0 stays 0. Either the bottom face is not copied to it, or an
    `if` that should be an `else` clears it again. { rule-exchange }
mistake-clears-the-bottom = The bottom face becomes 0 after it is copied to a cell.
    { rule-exchange }
mistake-cell-not-cleared = A cell keeps its number after the bottom face takes it. Either it is not
    set to 0, or an `if` that should be an `else` copies the number back. { rule-exchange }
mistake-cell-gets-the-old-bottom = A cell that gives its number gets the old bottom face in return,
    and not 0. { rule-exchange }
mistake-cell-cleared-to-1 = A cell that gives its number becomes 1. { rule-exchange }
mistake-one-taken-for-zero = A cell of 1 is treated as if it were 0. { rule-exchange }
mistake-tests-the-face = What is copied depends on whether the bottom face is 0. It must depend on
    the cell. { rule-exchange }
mistake-exchange-before-the-roll = Numbers are copied between the cell and the bottom face before
    the die has rolled. Roll first, so that the new bottom face is used. { rule-exchange }
mistake-exchange-with-the-old-cell = In one place or more, the cell that the die has just left is
    used where the new cell should be. Update the position first. { rule-exchange }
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
    The output does not show where it is lost. Either the bottom face never takes it (the cell is
    cleared first, the test is inverted, `==` stands for `=`), or the rolls lose it (a face is
    overwritten, the rolled die is not kept). { rule-exchange }
