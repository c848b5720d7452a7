"""From how a process ended to a verdict and its cause."""

from __future__ import annotations

import re
import signal

from ..._native.sandbox import Outcome
from ...translation import translate
from ..languages.build import Build
from ..result import MAX_CAUSE_LENGTH, Failure
from ..sandboxes.confinement import is_address_space_capped

_CAUSE_FOR_SIGNAL = {
    "SIGSEGV": "cause-segfault",
    "SIGFPE": "cause-division",
    "SIGABRT": "cause-abort",
}
_SIGNAL_FOR_WINDOWS_STATUS = {
    0xC0000005: "SIGSEGV",
    0xC00000FD: "SIGSEGV",
    0xC0000094: "SIGFPE",
    0xC0000409: "SIGABRT",
    0xC000001D: "SIGILL",
}
"""Windows tells of a crash by an exit status. These are the signals that the judge would send."""
_JAVA_HAS_NO_MAIN = "Error: Main method not found"
_ERROR_LINE = re.compile(r'(?m)^(?:Exception in thread ".*" )?([\w.$]*(?:Error|Exception)\b.*)')


def failure_of(outcome: Outcome, build: Build, seconds: float) -> Failure | None:
    """Why a run has failed, or None if the process ended well and its output decides."""
    if outcome.succeeded:
        return None
    megabytes = f"{build.limits.megabytes:g}"
    match outcome.ending:
        case "time":
            return Failure("TLE", translate("cause-time", seconds=f"{seconds:.3g}"))
        case "memory":
            return Failure("MLE", translate("cause-memory", megabytes=megabytes))
        case "output":
            return Failure("OLE", translate("cause-output"))
        case "disk":
            return Failure("OLE", translate("cause-disk"))
        case "threads":
            return Failure("RE", translate("cause-threads"))
    if re.search(build.out_of_memory_pattern, outcome.stderr):
        if is_address_space_capped():
            raise OSError(translate("fault-address-space"))
        return Failure("MLE", translate("cause-memory-refused", megabytes=megabytes))
    if name := signal_name(outcome.ending, outcome.code):
        if name == "SIGXFSZ":
            return Failure("OLE", translate("cause-disk"))
        return Failure("RE", translate(_CAUSE_FOR_SIGNAL.get(name, "cause-signal"), signal=name))
    if outcome.stderr.startswith(_JAVA_HAS_NO_MAIN):
        return Failure("RE", translate("cause-no-main"))
    if errors := _ERROR_LINE.findall(outcome.stderr):
        return Failure("RE", errors[-1][:MAX_CAUSE_LENGTH].strip())
    return Failure("RE", translate("cause-status", status=outcome.code))


def signal_name(ending: str, code: int) -> str | None:
    """The signal that ended a process, or that would have on the judge."""
    if ending != "signal":
        return _SIGNAL_FOR_WINDOWS_STATUS.get(code % 2**32)
    return next((known.name for known in signal.Signals if known == code), str(code))
