"""What languages have in common whose programs run from their source."""

from __future__ import annotations

import itertools
import os
from collections.abc import Sequence

from .language import Build
from .runner import Launch, Runner


class InterpretedBuild(Build):
    """Its host takes the requests `compile FILE` and `run FILE ARGUMENT...`."""

    _serial = itertools.count()

    def check(self, host: Runner | None, checker: Sequence[str]) -> None:
        """Lay the files in `folder`. A host is quick to find no error, but a tool reports one."""
        self.folder = self.shop.lay(self.files())
        quick = host and self.shop.tried(Launch.within(host, "compile", self.folder / self.file))
        if not (quick and quick.succeeded):
            checked = self.shop.run_tool([*checker, self.file], self.files())
            self.error = None if checked.succeeded else checked.message
        self.hosted = self._within(host, self.file) if host else None

    def variants(self, texts: Sequence[str]) -> list[Launch | None] | None:
        if not self.hosted:
            return None
        extension = os.path.splitext(self.file)[1]
        names = [f"Main-{next(self._serial)}{extension}" for _ in texts]
        contents = (text.encode(errors="replace") for text in texts)
        self.shop.lay(zip(names, contents, strict=True), self.folder)
        return [self._within(self.hosted.runner, name) for name in names]

    def _within(self, host: Runner, file: str) -> Launch:
        return Launch.within(host, "run", self.folder / file, *self.code.arguments)
