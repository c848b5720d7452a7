"""Telling a fault of this machine's from a fault of the program's."""

from __future__ import annotations

from ..translation import Phrase, translate
from . import toolchain
from .language import Build, Code
from .result import Result

ROOM_TO_COMPILE, ROOM_TO_RUN = 16 << 20, 1 << 17


class Doubt:
    """A failure is believed only if there was room on the disk, and if the tools work.

    One that names a line of the program has shown that they do.
    """

    def __init__(self, build: Build) -> None:
        self._build, self._are_tools_sound = build, False

    def believed(self, result: Result) -> Result:
        """The result, or OSError."""
        if result.failed:
            room = ROOM_TO_COMPILE if result.verdict == "CE" else ROOM_TO_RUN
            self._build.shop.require_room(room + len(result.case.answer))
        if result.verdict in ("CE", "RE", "MLE") and not (result.line or self._are_tools_sound):
            if (complaint := self._complaint(must_run=result.verdict != "CE")) is not None:
                name, said = self._build.kind.name, complaint.strip()[-500:]
                raise OSError(
                    translate("fault-tools", language=name, advice=self._advice(), said=said)
                )
            self._are_tools_sound = True
        return result

    def _complaint(self, must_run: bool) -> str | None:
        """What the tools have against an empty program."""
        least = self._build.another(Code("Main", self._build.kind.least))
        if least.error is not None or not must_run:
            return least.error
        outcome = least.shop.ask(least.launch)
        least.launch.runner.stop()
        is_sound = outcome.succeeded or outcome.ending == "memory"
        return None if is_sound else outcome.stdout + outcome.stderr

    def _advice(self) -> Phrase:
        if toolchain.is_address_space_capped():
            return translate("advice-address-space")
        tools = self._build.kind.needs.tools
        return tools[0].advice if tools else translate("advice-python")
