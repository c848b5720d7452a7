## Mistakes: how they are put together

mistake-lead = { $count ->
        [one] Likely mistake: { $title }.
       *[other] Likely mistake { $number } of { $count }: { $title }.
    }
mistake-lead-unconfirmed = { $count ->
        [one] It behaves as if it had this mistake: { $title }.
       *[other] It behaves as if it had this mistake, { $number } of { $count }: { $title }.
    }
mistake-sentences = { $first } { $second }
mistake-one-of = No input tells these { $count } explanations apart, so look in the source to see
    which it is.
mistake-choice = ({ $number }) { $explanation }
mistake-extra-output = Other things are printed around the answer, and a judge reads them all. Print
    only the answer, and send debug output to stderr.
direction-name = { $way }
corner-name = { $corner }

## What the runs show when no mistake is named

seen-lead = What the runs show:
seen-extra-output = It prints more than the answer. Take the extra output away first, and then check
    again.
seen-commands = All { $passed } inputs tried with K up to { $most } pass. One with K = { $least }
    fails.
seen-rows = All { $passed } inputs tried with { $most ->
        [1] N = 1
       *[other] N up to { $most }
    } pass. One with N = { $least } fails.
seen-columns = All { $passed } inputs tried with { $most ->
        [1] M = 1
       *[other] M up to { $most }
    } pass. One with M = { $least } fails.
seen-largest-cell = All { $passed } inputs tried with no cell over { $most } pass. One with a cell
    of { $least } fails.
seen-generation = All { $passed } inputs tried with { $most ->
        [0] only curves of generation 0
       *[other] no generation over { $most }
    } pass. One with generation { $least } fails.
seen-reach = All { $passed } inputs tried whose curves stay within { $axis } <= { $most } pass. One
    that reaches { $axis } = { $least } fails.
seen-curves = All { $passed } inputs tried with { $most ->
        [1] a single curve
       *[other] up to { $most } curves
    } pass. One with { $least } curves fails.
note-keeps-state = The solution gave another answer when the case { $case } was run a second time.
    It keeps state between calls, such as a global or a default argument: set everything up inside
    the function.
note-unsteady = The solution gave another answer when the case { $case } was run a second time, so
    its answer depends on more than the input. Look for random numbers, the clock, threads, or the
    order of a set.
note-inquiry-cut-short = The search for the cause was cut short, since its runs took too long. The
    mistake may have gone unnamed, and a smaller input may fail too.
note-not-ended = It had not ended after { $seconds } s. Either it never ends, as when a loop's
    condition stays true or a list grows while it is being walked, or it is far too slow.
note-slow = Given more time, { $outcome ->
        [AC] it gets the right answer to this input in { $time } s
        [WA] it gives a wrong answer to this input after { $time } s
       *[RE] it crashes on this input after { $time } s
    }. The limit is { $limit } s.
note-slow-line = { $timing } Its time probably goes to the line that is quoted, or to the loop
    around it. Look for work that is repeated there, such as searching or copying a list.
next-slow = Make it do less work on the input above, and check again.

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
label-curve = from x = { $x }, y = { $y }, going { direction-name }, generation { $generation }

## The right run beside the solution's

contrast-alone = What should happen:
contrast-unconfirmed = Here "yours" is a program that behaves as described above. { $title }
contrast-heading = The right run beside yours
contrast-right = should be
contrast-yours = yours
contrast-legend = differs
contrast-step = { $step ->
        [0] Your die or map differs from the start:
       *[other] Your die or map first differs at command { $step }:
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
contrast-crashed = Yours crashes before it gets through this step.
contrast-stars = A star marks what differs.
contrast-curve = Your points first differ at curve { $number }:
contrast-counting = The difference comes in counting the squares:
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
contrast-crash-signs = In the pictures, # is a square that is counted, and a point shown as * or ?
    may cause the crash.
contrast-signs = In the pictures, # is a square that is counted, * is a point or a square that only
    that picture has, and ? is one that it lacks.
