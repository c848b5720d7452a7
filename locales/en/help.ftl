## --help

help-dicedragon = Simulate, draw and check solutions to BOJ 14499 (rolling a die) and BOJ 15685
    (dragon curves).
help-help = show this help
help-version = print the version
help-locale = default: the system's
help-input = default: stdin
help-limits = take inputs past the judge's limits
help-cases = use this input, or those in this folder, in place of the suite; - is stdin. May be repeated
help-hint = give the line and the kind of change, but not the fix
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
help-check-apply = write the fix into the file, and keep the original as PROGRAM.orig
help-check-watch = check again each time that the program is saved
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
help-grade-count = which attempt counts; default: the folder's choice, or newest
help-grade-layout = files, folders or a platform; default: found out
help-grade-file = the solution among a student's files
help-grade-regrade = run the unchanged attempts too
help-grade-reset = forget the folder's options
help-grade-jobs = default: all cores
help-grade-unconfined = run them with all your rights
help-grade-seed = of the suite; default: the folder's, or a secret one

help-handback = write marks and feedback to upload to Canvas or Moodle
help-handback-results = a results folder for each problem of the homework
help-handback-weights = each problem's share of the points; default: equal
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
help-export-seed = of the suite; default: a secret one. A plain export with 0 is the handout
