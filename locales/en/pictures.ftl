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
legend-new-square = a square that this curve adds
legend-point = a point on a curve
legend-badge = a curve's number, at its start
legend-old-half = the generation before
legend-new-half = its turned copy
legend-pivot = the point that it turns about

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
curve-ends = { $segments ->
        [one] 1 segment
       *[other] { $segments } segments
    } from { $start } to { $end }.
curve-lettered-ends = { $segments ->
        [one] 1 segment
       *[other] { $segments } segments
    } from S { $start } to E { $end }.
curve-turned = { $ends } The thick half is the thin one, turned clockwise about { $pivot }.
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
