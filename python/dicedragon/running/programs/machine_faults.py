"""Telling a fault of this machine's from a fault of the program's."""

from __future__ import annotations

from ...sources import Source
from ...translation import Phrase, translate
from ..languages.build import Build
from ..result import Result
from ..sandboxes.build_directory import FREE_BYTES_TO_COMPILE, FREE_BYTES_TO_RUN
from ..sandboxes.confinement import is_address_space_capped
from ..sandboxes.factory import TOOL_SECONDS

MAX_QUOTED = 500
"""How much is quoted from the end of a broken tool's message."""


class MachineCheck:
    """A failure is the program's only if there was room on the disk, and if the tools work."""

    def __init__(self, build: Build) -> None:
        self._build, self._do_tools_work = build, False

    def raise_if_at_fault(self, result: Result) -> None:
        """Raise OSError if the machine may have caused this result."""
        if not result.failed:
            return
        room = FREE_BYTES_TO_COMPILE if result.verdict == "CE" else FREE_BYTES_TO_RUN
        self._build.sandboxes.directory.require_free_space(room + len(result.case.answer))
        # A failure that names a line of the program has shown that the tools work.
        if result.verdict in ("CE", "RE", "MLE") and not result.line and not self._do_tools_work:
            self._try_an_empty_program(must_run=result.verdict != "CE")
            self._do_tools_work = True

    def _try_an_empty_program(self, must_run: bool) -> None:
        build = self._build
        empty = build.build_another(Source("Main", build.empty_program, build.language))
        if empty.error is not None:
            raise self._broken_tools(empty.error)
        if must_run:
            outcome = empty.launch.run(b"", TOOL_SECONDS, build.sandboxes.is_cancelled)
            empty.launch.runner.stop()
            # A memory limit may be too low for any program, and that is the user's own choice.
            if not outcome.succeeded and outcome.ending != "memory":
                raise self._broken_tools(outcome.stdout + outcome.stderr)

    def _broken_tools(self, message: str) -> OSError:
        language, quoted = self._build.language, message.strip()[-MAX_QUOTED:]
        return OSError(
            translate("fault-tools", language=language, advice=self._advice(), said=quoted)
        )

    def _advice(self) -> Phrase:
        if is_address_space_capped():
            return translate("advice-address-space")
        tools = self._build.toolchain.tools
        return tools[0].install_advice if tools else translate("advice-python")
