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
