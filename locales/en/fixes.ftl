## The search for a fix

fix-cut-short = The search for a fix was cut short after { $seconds } s, because the machine is busy or the program is slow. It may find one on a quieter machine.
fix-none-found = The search found no small change that makes the program right. It may be unfinished, have several slips, or need another approach.
fix-too-few-cases = No fix is offered, because one could fit by luck. That takes a generator or at least { $least } cases, and this problem has { $count }.
fix-more-remain = This surely mends something, but more is wrong. Make the change, and check the program again.

## Why an edit is made, by its kind. Each stands beside the changed lines.

reason-off-by-one = A number or a limit here is slightly off.
reason-enlarge = This is too small for the largest index that is used.
reason-shift-origin = These numbers are counted from a different start than the code that uses them expects.
reason-replace = The wrong value is used here.
reason-swap-axes = The two axes are mixed up here.
reason-reorder = These are in the wrong order.
reason-flip-sign = This goes the opposite way.
reason-logic = This condition is true in the wrong cases.
reason-add-check = A case is not tested for here.
reason-branch = This runs in the wrong cases.
reason-jump = The program goes on at the wrong place from here.
reason-delete = This does harm, and nothing needs it.
reason-move = This runs at the wrong moment.
reason-add = A step is missing here.
reason-reset = This must start afresh, or it keeps what it held before.
reason-zero = This must start at 0.
reason-reverse = This goes through the items from the wrong end.
reason-alias = A copy and the thing itself are mixed up here, so a change reaches the wrong one.
reason-convert = This text is not turned into the numbers that it holds.
reason-wrap = This must wrap round by a remainder of the whole value.
reason-undo-move = A move that is refused must leave the position as it was.
reason-format = The output must be the answer alone, laid out as the statement shows it.

## Why an edit is made, where more can be said.

reason-loop-range = The loop starts or stops at the wrong place.
reason-bounds = This test puts the limit at the wrong place.
reason-bounds-first = The bounds must be tested before the element is read.
reason-reading-order = The input gives these in the other order.
reason-table-order = The entries of this table are in the wrong order.
reason-wrong-value-printed = The wrong value is printed.
reason-wrong-value-copied = This copies from or to the wrong place.
reason-falls-through = Without a break, this case runs on into the next.
reason-must-leave = In this case the rest must be skipped.
reason-other-case = The opposite case needs a copy too, the other way.
reason-only-otherwise = This must run only when the test before it has failed.
reason-needless-test = This must run whether or not the test holds.
reason-other-axis = What is done for one axis is missing for the other.
reason-wrong-block = This is in the wrong block, so it runs too often or too seldom.
reason-grows-in-loop = The list grows inside the loop, so its length must be taken before the loop starts.
reason-slow-search = Searching a list looks at every item. A set finds one at once.
reason-keep-position = The new position is worked out, but never kept.
reason-changes-a-copy = This changes a variable that holds the cell's value, and not the cell.
reason-shared-loop-variable = The inner loop changes the variable of the outer loop.
reason-hides-outer = This makes a new variable, so the outer one of the same name never changes.
reason-overwritten = This value is overwritten before it is read, so it must be saved first.
reason-roll-not-undone = These faces must move so that the opposite roll puts them back.
reason-prints-face-number = This prints which face it is, and not the number that is written on it.
reason-clear-taken = Once its number is taken, this must become 0.
reason-exchange-depends = Which way the number is copied depends on whether the cell holds 0.
reason-exchange-rule = A cell that holds 0 gets a copy of the bottom face. Any other gives its number to that face, and becomes 0.
reason-four-corners = A square needs all four of its corners, each tested once.
reason-wording = The output must have the statement's own words, signs and decimals.
reason-other-message = This prints the message of another case.
reason-missing-message = Nothing is printed when this test fails.
reason-separator = The values are not parted by spaces and line breaks as the statement shows them.
reason-signs-in-format = This format asks for signs that the input does not have.
reason-missing-address = To fill a variable, scanf needs its address.
reason-wrong-format = This format is for another type than the variable's.
reason-narrow-type = This type cannot hold the values that occur.
reason-stray-semicolon = This semicolon is the whole body, so what follows it runs once in every case.
reason-smallest-case = The numbers below 2 need a case of their own.
reason-saved-value = This value has just been overwritten, so the saved copy is needed.
reason-test-first = An earlier test takes these cases, so this one must come first.
reason-chained-comparison = In this language, a chain of comparisons compares the first one's true or false with the next value.
reason-equal-values = Equal values take the wrong branch.
reason-brackets = Without brackets, the division applies to only a part of this formula.
reason-whole-division = Dividing whole numbers drops the fraction.
reason-absolute-value = This can be negative, and its absolute value is needed.
reason-missing-term = This limit or index must depend on another variable too.
reason-unusable-format = scanf needs one placeholder for each variable, with no number of decimals.
reason-read-too-late = A variable is used before it has been read.
reason-never-read = A variable is used here, but nothing ever reads it from the input.
reason-address-printed = This prints the variable's address, and not its value.
reason-element-for-list = The function needs the whole array, and gets one element.
reason-result-dropped = The result of this recursive call is thrown away.

## What is left over from testing.

reason-debug-print = The judge takes everything that is printed for the answer.
reason-unused-import = This import is never used, and the judge has only the standard library.
reason-missing-import = The judge does not have this, and the program builds without it.
reason-import-for-prints = This import serves only a debug print, so both can go.
reason-untrimmed = A line break or a space at the end leaves an empty piece when the text is split.
reason-holds-console = This loop only keeps a window open, so on the judge the program never ends.
reason-windows-line-ends = The judge's input ends each line with a line feed alone, so this never splits it.
reason-waits = This waits for someone at the keyboard, and on the judge nobody is there.
reason-other-input = This replaces the standard input, on which the judge gives the case.
reason-other-output = This replaces the standard output, from which the judge takes the answer.
reason-test-loop = The judge gives one case for each run, with no count of cases before it.
reason-read-twice = This reads again what has been read, and so takes the input that comes next.
reason-two-solutions = The file holds two solutions, and only one may stay.
reason-sample = A sample is written into the program, which must read the input instead.
reason-commented-out = The program is inside comments, so none of it runs.
reason-abandoned-start = An earlier attempt reads the input here, and leaves nothing for the solution below it.
reason-whole-row = This takes a fixed number of values from a row, whose length depends on the input.
reason-missing-header = The program uses this header. Some compilers bring it in with others, but the judge's does not.
reason-conflict = A merge left two versions here with its markers, and only one may stay.
reason-notes = These notes are not in comments, so they are read as code.

## The kind of change, as a hint that gives no code away.

change-off-by-one = A number or a limit is slightly off.
change-enlarge = Something is too small.
change-shift-origin = Counting from 0 and counting from 1 are mixed up.
change-replace = One value stands where another should.
change-swap-axes = The two axes are mixed up.
change-reorder = Some things are in the wrong order.
change-flip-sign = Something goes the opposite way.
change-logic = A condition is wrong.
change-add-check = A test is missing.
change-branch = Something runs in the wrong cases.
change-jump = Think about where the program goes on from here.
change-delete = Something should not be here.
change-move = A statement is in the wrong place.
change-add = A step is missing.
change-reset = Something keeps an old value.
change-zero = Something starts with the wrong value.
change-reverse = Something is gone through from the wrong end.
change-alias = Think about which variable or list is really changed.
change-convert = Think about how the text becomes numbers.
change-wrap = Something must wrap round.
change-undo-move = Think about what a refused move leaves behind.
change-format = What is printed is not just the answer.
change-leftover = Something is left over from working on your own machine.
change-header = A header is not included.
