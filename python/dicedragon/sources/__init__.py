"""From a file, a folder or a notebook to a program's text and its companions.

A `Source` is one program. `files` reads someone's files, wherever they lie, and `reading` turns one
of them into the sources that it could hold, with the help of `notebook` and `markdown`.
`companions` adds the modules and headers that a source needs. `function_source` recovers the text
of a function of this process. Nothing here runs a program: `checking.choice` does that to choose
among several sources.
"""

from .source import Source

__all__ = ["Source"]
