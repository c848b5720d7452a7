## A course's own problem: how it is named, opened and asked.

problem-a-folder = the path of a problem's folder
help-custom-size = for a problem with its own generator: from 1 to 100
problem-not-opened = the problem is a path: pass dicedragon.Problem.open({ $folder }), which runs its problem.py
problem-bad-name = the name is { $found }, but must be one word of up to { $most } letters, digits, dots and dashes
problem-name-taken = { $name } is the name of a built-in problem: choose another, and pass like="{ $name }" for its inputs
problem-two-generators = give either like or generate: a twist has the inputs of its original
problem-no-solve = generate needs solve, to answer the inputs that it makes
problem-empty-folder = { $folder } is no problem: it holds neither a problem.py nor an .in file
problem-file-too-large = { $file } is over { $most } MB, which is more than a file of a problem may have
problem-input-too-large = the input is over { $most } MB; see --no-limits
problem-settings-damaged = { $file } is damaged: export the problem again
problem-settings-later = { $file } was written by a later release: upgrade dicedragon
problem-cannot-solve = { $problem } has no solve, so it knows the answers to its own cases alone: give this input an .ans file
problem-cannot-generate = { $problem } has only fixed cases, so it cannot make a random one
problem-no-picture = { $problem } has no picture and no simulator: only the built-in problems do

## Packages that cannot be judged by comparing outputs.

package-interactive = { $folder } is an interactive problem, but only a problem that reads stdin and has one right output can be checked
package-type = { $folder } is a { $type } problem, but only a problem that reads stdin and has one right output can be checked
package-validator = { $folder } has its own output validator, but outputs are only compared word by word here, so a right program could fail
package-tolerance = { $folder } allows a tolerance ({ $flag }), but outputs are only compared word by word here, so a right program could fail

## The mistakes of a problem's author.

faulty-place = { $error } ({ $file }, line { $line })
faulty-code-fails = { $file } cannot be run: { $error }
faulty-no-problem = { $file } must assign a problem of its own, as in: problem = dicedragon.Problem("wear", like="dice", solve=solve)
faulty-no-cases = { $problem } has no cases: give it solve with generate or like, or put .in files in its folder
faulty-no-answer = { $file } has no .ans or .out file, and the problem has no solve to answer it
faulty-two-answers = the cases { $first } and { $second } have the same input but different answers, so no program could pass both
faulty-same-answers = all the answers of { $problem } are the same, { $answer }, so a program could pass without reading its input
faulty-no-twist = the twist { $problem } changes no answer of { $original }, so a solution to { $original } would pass it
faulty-answer-disagrees = { $file } disagrees with the reference answer to { $case }, at word { $number }: it has { $found }, and the reference has { $expected }. Correct one of them
faulty-no-word = nothing
faulty-unnamed-case = an input
faulty-reference-fails = the reference of { $problem } fails on { $case }: { $reason }. The input is { $input }
faulty-returns = solve returns { $type }, but must return the output as a str
faulty-reference-compile = the reference { $file } does not compile:
    { $said }
faulty-generator-crashes = the generator of { $problem } fails at size { $size }: { $error }
faulty-generator-type = the generator of { $problem } returns { $type } at size { $size }, but must return the input as a str
faulty-generator-constant = the generator of { $problem } ignores its random: every seed gives the same inputs, so none can be secret
faulty-generator-unsteady = the generator of { $problem } ignores its random: one seed gives different inputs. Draw only from the random that it is given, and not from the module of that name

## Reports.

note-solves-original = This program solves the original problem, { $original }, and not { $problem }, whose rules differ. Read the statement of { $problem } again.
note-fresh-custom-suite = It passes the usual cases of { $problem } but not fresh ones, so this report is of the suite with seed { $seed }. To run that again, pass --seed { $seed }, or cases=dicedragon.suite(problem, { $seed }).
result-differs-in-capitals = only upper and lower case differ
function-returns-custom = the output, as a text, a number or a list of lines
