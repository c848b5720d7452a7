## Sources and notebooks

source-is-no-path = the solution looks like source code, but must be a function or a path
source-unknown-language = { $file } ends in none of { $endings }; name its language
source-no-program = { $file } holds no whole program in a language that can be checked; give the source
    file, or name its language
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
choice-other-problem = { $file } is for { $other }, and no solution to { $problem } was found. Submit the
    solution to { $problem }
choice-no-match = no file matches { $glob } among { $files }. Rename the solution, or change --file
choice-none = no source file was submitted, only { $files }. Submit the solution's source code
choice-none-in-language = no { $language } source file was submitted, only { $files }. Submit the
    solution in that language

## Folders of cases

cases-none = { $folder } holds no .in file
cases-unused = not used, as neither a legal input nor its answer: { $files }
