"""From how a process ended to a verdict and its cause."""

from __future__ import annotations

import re
import signal

from .._native.sandbox import Outcome
from ..translation import translate
from . import toolchain
from .language import Language
from .result import Verdict

_CRASHES = {"SIGSEGV": "cause-segfault", "SIGFPE": "cause-division", "SIGABRT": "cause-abort"}
_WINDOWS = {
    0xC0000005: "SIGSEGV",
    0xC00000FD: "SIGSEGV",
    0xC0000094: "SIGFPE",
    0xC0000409: "SIGABRT",
    0xC000001D: "SIGILL",
}
"""Windows tells of a crash by an exit status. These are the signals that the judge would send."""
_ERROR_LINE = r'(?m)^(?:Exception in thread ".*" )?([\w.$]*(?:Error|Exception)\b.*)'


def failure(
    outcome: Outcome, language: Language, seconds: float, megabytes: float
) -> tuple[Verdict, str] | None:
    """None if the process ended well, and its output decides."""
    match outcome.ending:
        case _ if outcome.succeeded:
            return None
        case "time":
            return "TLE", translate("cause-time", seconds=f"{seconds:.3g}")
        case "memory":
            return "MLE", translate("cause-memory", megabytes=f"{megabytes:g}")
        case "output":
            return "OLE", translate("cause-output")
        case "disk":
            return "OLE", translate("cause-disk")
        case "threads":
            return "RE", translate("cause-threads")
    if language.out_of_memory in outcome.stderr:
        if toolchain.is_address_space_capped():
            raise OSError(translate("fault-address-space"))
        return "MLE", translate("cause-memory-refused", megabytes=f"{megabytes:g}")
    if name := signal_name(outcome.ending, outcome.code):
        if name == "SIGXFSZ":
            return "OLE", translate("cause-disk")
        return "RE", translate(_CRASHES.get(name, "cause-signal"), signal=name)
    errors = re.findall(_ERROR_LINE, outcome.stderr)
    return "RE", errors[-1][:200].strip() if errors else translate(
        "cause-status", status=outcome.code
    )


def signal_name(ending: str, code: int) -> str | None:
    if ending != "signal":
        return _WINDOWS.get(code % 2**32)
    return next((each.name for each in signal.Signals if each == code), str(code))
