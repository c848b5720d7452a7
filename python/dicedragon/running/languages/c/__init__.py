"""C and C++, built by a compiler with the options of GCC, and again with its sanitizers.

`build` holds the two `Build`s. They call `compiler` once themselves and once through `sanitized`,
which has `sanitizer_report` explain a failure and `batch` build many candidates at once.
"""
