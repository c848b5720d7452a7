## Why a run failed

cause-compile = it does not compile
cause-time = stopped at the limit of { $seconds } s
cause-memory = over the limit of { $megabytes } MB
cause-memory-refused = it asked for more memory than it may have ({ $megabytes } MB)
cause-output = it printed far more than any answer has
cause-disk = it wrote too much to files
cause-threads = it started too many threads
cause-no-main = it has no `public static void main(String[] args)`
cause-status = exit status { $status }
cause-signal = killed by { $signal }
cause-segfault = killed by { $signal }: a bad index or pointer, or recursion that is too deep
cause-division = killed by { $signal }: a division by zero
cause-abort = killed by { $signal }: a failed assertion or an uncaught exception
cause-index = index { $index } is out of bounds for size { $size }
cause-index-alone = index { $index } is out of bounds
cause-outside-array = it reaches past the bounds of an array
cause-empty-container = it takes an element from an empty container
cause-freed = it uses memory that has been freed, as when a vector grows while a reference or an
    iterator points into it
cause-out-of-scope = it uses a variable after the end of its block
cause-unset = `{ $name }` on line { $line } is used before it is given a value

## Notes on a program

note-empty = The file has no code in it. Was it saved?
note-no-break-spaces = It has no-break spaces, as code copied from a page does: retype them.
note-missing-module = `{ $name }` was not found. Only the standard library is there to import, with
    your own files beside the program.
note-newer-python = This needs Python { $needed } or later, and ran on { $ours }. Write it another way,
    or check it with a newer Python.
note-input-file = It reads a file ({ $name }) and not stdin. It was given the input under that name,
    but a judge would fail it.
note-output-file = It writes to a file ({ $name }) and prints nothing. A judge reads only stdout.
note-prompt = The prompt "{ $prompt }" is printed, and a judge takes it for part of the answer. Read
    the input without one.
note-last-line-break = The input ends in a line break, so splitting it gives an empty last line, and
    without that line this case passes. Call { $call } before splitting.
note-never-reads = It never reads stdin, and prints the same with no input at all. If a sample is
    written into it, read the input in its place.
note-prints-nothing = It prints nothing, not even on the sample. A judge sees only what is printed,
    so see that the answer reaches a statement that prints it.
note-never-called = { $language ->
    [python] It defines `{ $name }` but never calls it. Read stdin, call it and print the answer; or
        have it called for you, with --function { $name }.
   *[other] It defines `{ $name }` but never calls it. Read stdin, call it and print the answer.
}
note-java-class = This ran as { $name }, but a judge needs the class to be named Main, with no package
    line.
note-cpp-as-c = This does not compile as C, so it ran as C++. Submit it as C++.
note-no-sanitizers = The compiler's sanitizers do not work here, so an index out of bounds or an unset
    variable may have gone unseen.
note-right-by-luck = Its output was right on every case that was run, so a judge may accept it by luck. It is
    still a real error: the result depends on what happens to lie next to it in memory.
note-unset = `{ $name }` on line { $line } is never given a first value, and the answer changes with
    whatever was in its memory. A local variable does not start as 0.
note-warning-unset = The compiler warns that `{ $name }` is used before it is set ({ $file }, line
    { $line }).
note-warning-maybe-unset = The compiler warns that `{ $name }` may be used before it is set ({ $file },
    line { $line }).
note-warning-falls-through = The compiler warns that a case runs on into the next, for want of a
    `break` ({ $file }, line { $line }).
note-warning-no-return = The compiler warns that a function may end without returning its value
    ({ $file }, line { $line }).

## Faults of the machine

fault-tool-missing = { $tool } is not on the path: { $advice }
fault-tools = even an empty { $language } program fails here: { $advice }. It said: { $said }
fault-not-started = could not start { $tool }: { $reason }
fault-server-stopped = the process that starts programs has stopped: { $reason }
fault-no-reason = it gave no reason
fault-killed = the system killed a run twice, as it does when it is out of memory: close other programs, or
    run fewer jobs
fault-compiler-broken-off = the system stopped the compiler twice, as it does when it is out of memory: close
    other programs, or run fewer jobs. It said: { $said }
fault-stalled = a run got almost no processor time for over a minute: try again when the machine is less busy
fault-compiler-slow = the compiler did not finish within { $seconds } s
fault-disk-full = the temporary folder { $folder } is full: make room there, or set TMPDIR
fault-address-space = the program was refused memory under this shell's `ulimit -v`: lift that limit
advice-install = { $system ->
    [linux] install it (on Debian or Ubuntu: { $command })
   *[other] install it ({ $command })
}
advice-address-space = lift this shell's `ulimit -v`
advice-python = use a Python that starts without environment variables

## Functions

function-parameters = the function's parameters fit no accepted form
function-slow = took { $time } s, over the limit of { $limit } s
function-stopped = stopped at the limit of { $limit } s
function-memory = stopped at the limit of { $limit } MB
function-returned-none = The function returned None: return the answer, do not print it.
function-reads-stdin = The function reads stdin, but gets its input as arguments.
function-not-called = The function could not be called.
function-returns-dice = the top faces
function-returns-dragon = the number of squares
function-forms = { $fault } The accepted forms are { $forms }, returning { $returns }.
    Code that reads stdin and prints is checked as a program: give the path of its file, or head its
    notebook cell with %%check { $problem }.

## What confinement guarantees. Programs read these from `report.guarantees`, so every locale has the same words.

guarantee-reads-no-files = reads none of your files
guarantee-reads-public-files = reads only files that any user can
guarantee-writes-own-folder = writes only in its own folder
guarantee-writes-no-files = writes no files
guarantee-no-solver = cannot reach the solver
guarantee-no-environment = no environment
guarantee-no-network = no network
guarantee-no-processes = no other processes
guarantee-bounded = bounded memory and disk
