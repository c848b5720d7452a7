"""Checking one solution: from the results of its runs to a report.

`api.check`, the command and `%%check` all make a `CheckRequest` and hand it to `pipeline`. That
finds the solution (`choice`), runs it (`scoring`), explains a failure (`judge`) and looks for a fix
(`repair`), while `progress` shows how far it is.

What was found is plain data, in `findings`. A `Report` adds the ways to show it: `wording` and the
other `*_wording` modules lay it out as `blocks`, which become text or HTML. `saved_file` writes a
fix into the learner's file, and `watching` checks that file again at each save.
"""

from . import result as result
from .api import check
from .report import Report

__all__ = ["Report", "check"]
