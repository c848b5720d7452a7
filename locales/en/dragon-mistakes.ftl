## Dragon: the rules that explanations end with

rule-growth = To make the next generation, go through the directions so far from last to first, and
    append each plus 1, modulo 4. So 0 1 becomes 0 1 2 1.
rule-range = Points go from 0 to 100, so the grid needs 101 x 101 of them, and a square's top-left
    corner goes from 0 to 99.
rule-corners = A square counts when all four of (x, y), (x + 1, y), (x, y + 1) and (x + 1, y + 1)
    are marked.
rule-marking = Mark the start, and then after each step mark the point that it reaches.

## Dragon: reading and stepping

mistake-x-y-swapped = The start and the steps use x and y in opposite senses. The first number of a
    curve is the one that directions 0 and 2 change. Exchanging the two numbers where they are read
    makes them agree.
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
mistake-direction-step = Direction { $direction } ({ direction-name }) changes your x and y by
    ({ $x }, { $y }); it must be ({ $right_x }, { $right_y }).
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
mistake-reversed-walk-from-a-moving-end = The loop that reads the directions backwards counts from
    the end of a list that grows as it goes. Take the length before appending. { rule-growth }
mistake-reversed-walk-starts-at-0 = The loop that reads the directions backwards uses the indices 0,
    -1, -2 and so on, so it begins with the first direction. It must begin at -1. { rule-growth }
mistake-reversed-walk-starts-past-the-end = It crashes on every curve of generation 1 or more, as
    when the loop that reads the directions backwards starts at the list's length. The last index is
    the length minus 1. { rule-growth }
mistake-reversed-walk-goes-too-far = The loop that reads the directions backwards goes on to index
    -1, and appends one direction too many. It must stop after index 0. { rule-growth }
mistake-curves-never-grow = Every curve stays one segment long. The loop that reads the directions
    backwards may miss an end (it must go from the last index down to 0, both included), or the new
    directions are never appended. { rule-growth }
mistake-one-segment-per-generation = A generation appends only one direction, where it must double
    the list. { rule-growth }
mistake-new-half-put-first = The new half is put before the old one. { rule-growth }
mistake-old-half-lost = The new half replaces the old one. { rule-growth }
mistake-pivot-not-the-end = The rotated points are appended first to last, so the next generation
    turns about a point that is not the curve's end. Append them from last to first, so that the
    rotated start becomes the new end.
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
mistake-count-starts-at-1 = The squares at 0 are not counted: check the start of the counting { $axes ->
        [x] loop over x
        [y] loop over y
       *[both] loops over x and y
    }. { rule-range }
mistake-count-stops-at-98 = The squares that touch 100 are not counted: check the end of the counting { $axes ->
        [x] loop over x
        [y] loop over y
       *[both] loops over x and y
    }, and any test that keeps a point at 100 from being marked. { rule-range }
mistake-count-stops-at-97 = The squares at 98 and 99 are not counted: check the end of the counting { $axes ->
        [x] loop over x
        [y] loop over y
       *[both] loops over x and y
    }. { rule-range }
mistake-count-runs-past-the-grid = The loops that count squares try 100 as a top-left corner, and so
    look at 101, past the end of the grid. End those loops at 99. { rule-range }
mistake-count-starts-before-the-grid = The loops that count squares look at -1, before the start of
    the grid. Loops that look up and to the left must go from 1 to 100.
mistake-count-wraps-past-x-100 = The loops that count squares try x = 100 as a left side, and find
    the right side at x = 0 of the next row. End those loops at 99. { rule-range }
mistake-count-wraps-past-y-100 = The loops that count squares try y = 100 as a top side, and find
    the bottom side at y = 0 of the next column. End those loops at 99. { rule-range }
mistake-corner-not-tested = A square's { corner-name } corner is never tested: it is left out, or
    another is tested twice. { rule-corners }
mistake-corner-misplaced = A square's { corner-name } corner is looked for at the offset ({ $x },
    { $y }). { rule-corners }
mistake-corner-crossed = The x of a square's { corner-name } corner is taken from the square's
    { $x }, and its y from the square's { $y }: check which loop variable each index uses.
    { rule-corners }
mistake-any-corner-is-enough = A square is counted if any one corner is marked: the tests are joined
    by `or`. { rule-corners }
mistake-three-corners-are-enough = A square is counted with only three corners marked.
    { rule-corners }
mistake-corners-joined-by-or = One `or` stands among the tests of the corners, so some of them are
    enough. { rule-corners }
mistake-counts-by-sides = A square is counted only when its four sides are drawn. Only its four
    corners need to be on curves.
mistake-square-counted-twice = The square in the grid's { corner-name } corner is counted twice.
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
mistake-count-never-set = The answer is negative, huge or no number at all, as when the counter has
    no first value. Set it to 0 before counting.
mistake-no-square-ever-counted = The answer is always 0. The output does not show why: the points
    may never be marked (`==` for `=`, or another grid), the test of a square may never hold, or the
    count may never grow.
