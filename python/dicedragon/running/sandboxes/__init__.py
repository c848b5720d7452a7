"""Where and how the processes of one program are started.

A `SandboxFactory` finds a language's `Toolchain`, makes a `BuildDirectory`, and decides on the
confinement. It runs compilers itself, and makes a `Runner` for each command that is run again and
again. A `Launch` is a runner with what it is asked to start. `cache` keeps what is the same for
every program. The folders of `languages/` call all of these; `src/sandbox/` does the confining.
"""
