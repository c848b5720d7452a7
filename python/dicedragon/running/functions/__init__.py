"""Calling a solving function in this process, as a `Solution`.

`function.Function` makes each call. Meanwhile `streams` keeps what it prints, `stopwatch` times it,
and `watchdog` stops it if it breaks a limit. `calling` and `forms` also serve a function of a file,
which runs as a program.
"""
