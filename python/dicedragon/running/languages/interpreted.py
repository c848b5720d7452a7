"""What Python and JavaScript share, whose programs run from their source."""

from __future__ import annotations

import itertools
import os
from collections.abc import Sequence
from pathlib import Path

from ..sandboxes.runner import Launch, Runner
from .build import Build


class InterpretedBuild(Build):
    """Its host takes the requests `compile FILE` and `run FILE ARGUMENT...`."""

    folder: Path
    """Holds the program's files, and later its candidates."""
    _candidate_numbers = itertools.count()

    def host(self) -> Runner | None:
        """The runner of its hosts, unless this program or this machine can have none."""
        raise NotImplementedError

    def arguments(self) -> list[str]:
        """What follows the file's path when the program is started."""
        return []

    def check_syntax(self, host: Runner | None, checker: Sequence[str]) -> None:
        """Set `error` to what a tool says against the main file, if it says anything.

        A host is asked first, which is quick. For an error, the tool has a better message.
        """
        if host is not None:
            request = Launch.in_host(host, "compile", self.folder / self.main_file)
            if (answer := self.sandboxes.ask_host(request)) and answer.succeeded:
                return
        checked = self.sandboxes.run_tool([*checker, self.main_file], self.contents())
        self.error = None if checked.succeeded else checked.message

    def build_candidates(self, texts: Sequence[str]) -> list[Launch | None] | None:
        if (host := self.host()) is None:
            return None
        extension = os.path.splitext(self.main_file)[1]
        files = {
            f"Main-{next(self._candidate_numbers)}{extension}": text.encode(errors="replace")
            for text in texts
        }
        self.sandboxes.directory.write(files, self.folder)
        return [self.launch_in_host(host, name) for name in files]

    def launch_in_host(self, host: Runner, file: str) -> Launch:
        return Launch.in_host(host, "run", self.folder / file, *self.arguments())
