"""Many candidate texts of one program in one executable, which saves a compiler for each.

Candidates with the same declarations are merged into one text, which branches on `chosen_text`
wherever they differ. A run reads that number from a file before `main`, since the first values of
globals may depend on it. Each merged text is in a namespace `v<number>`, and the compiler's
messages give `v<number>` as its file name too.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...._native.repair import merge_candidates
from ...._native.sandbox import CancelledError
from ...._native.syntax import Outline
from ...parallel import IsCancelled, map_in_order
from ...sandboxes.runner import Launch
from ..build import Build
from .compiler import Compiler

CHOICE_FILE = "candidate"
MIN_TEXTS_PER_COMPILER = 15
"""With fewer, a second compiler takes longer to start than it saves."""
MAX_MERGED_CHARACTERS = 1 << 20
"""How much text is merged at a time, since the syntax trees are all held at once."""
ORIGINAL = 0
"""The number of the program's own text, which is known to compile."""
MERGE_ON_ATTEMPT = (True, True, False, False, False)
"""Whether each attempt to compile merges texts. An attempt leaves out those that the last one's
errors blamed. Merging can itself be at fault, as when it repeats a label, so the later attempts
give each text its own namespace."""

_BLAMED_NUMBER = re.compile(
    r"(?m)(?:^v(?=\d+:\d+.{0,12}(?:error:|required from here))|reference to .v(?=\d+::))(\d+)"
)
"""The number of a text in an error, such as `v7:3:1: error:` or `reference to 'v7::f()'`."""
_EXECUTABLE = """{headers}
#include <stdio.h>
static int text_to_run() {{
    int number = -1;
    FILE *file = fopen("{choice_file}", "r");
    fscanf(file, "%d", &number), fclose(file);
    return number;
}}
static int chosen_text = text_to_run();
{namespaces}
#line 1 "start"
int main(int count, char **words) {{
    switch (chosen_text) {{
{cases}
    }}
    return 1;
}}
"""


class _Merged(NamedTuple):
    numbers: list[int]
    outline: Outline
    """The outline of the one text that stands for the candidates with those numbers."""


def build_batch(
    build: Build, compiler: Compiler, texts: Sequence[str]
) -> list[Launch | None] | None:
    """A launch for each text that compiles, or None if the program cannot be in a namespace."""
    sandboxes = build.sandboxes
    numbered = [text.encode(errors="replace").decode() for text in [build.source.text, *texts]]
    texts_per_merge = 1 + MAX_MERGED_CHARACTERS // (1 + len(build.source.text))

    def merge(numbers: list[int], count: int, is_cancelled: IsCancelled) -> Iterator[_Merged]:
        for start in range(0, len(numbers), count):
            if is_cancelled():
                raise CancelledError
            some = [(number, numbered[number]) for number in numbers[start : start + count]]
            for merged_numbers, text in merge_candidates(some):
                yield _Merged(merged_numbers, Outline("cpp", text))

    def build_share(numbers: list[int], is_cancelled: IsCancelled) -> dict[int, Launch] | None:
        """Build one compiler's share of the texts, and return the launch of each that compiles.

        Returns None if the original does not compile in a namespace, and no launches if the
        attempts run out.
        """
        for may_merge in MERGE_ON_ATTEMPT:
            merged = list(merge(numbers, texts_per_merge if may_merge else 1, is_cancelled))
            text = _executable_text(merged, build.source.outlines)
            flags = ["-w", "-fpermissive"]
            executable, message = compiler.compile(build.contents(text), [build.main_file], flags)
            if executable:
                launch = executable.launch(sandboxes, build.limits)
                return {n: launch._replace(files={CHOICE_FILE: b"%d" % n}) for n in numbers}
            broken = set(map(int, _BLAMED_NUMBER.findall(message)))
            if broken and ORIGINAL not in broken:
                numbers = [number for number in numbers if number not in broken]
            elif not may_merge:
                return None
        return {}

    jobs = max(1, min(sandboxes.context.jobs, len(texts) // MIN_TEXTS_PER_COMPILER))
    shares = [[ORIGINAL, *range(1 + job, len(numbered), jobs)] for job in range(jobs)]
    launches: dict[int, Launch] = {}
    for built in list(map_in_order(build_share, shares, jobs, sandboxes.is_cancelled)):
        if built is None:
            return None
        launches |= built
    return [launches.get(number) for number in range(1, len(numbered))]


def _executable_text(merged: list[_Merged], own_outlines: list[Outline]) -> str:
    outlines = [*(group.outline for group in merged), *own_outlines]
    headers = dict.fromkeys(header for outline in outlines for header in outline.system_headers())
    cases = []
    for numbers, _ in merged:
        cases += [f"case {number}:" for number in numbers]
        cases.append(f"return ((int (*)(int, char **))v{numbers[0]}::main)(count, words);")
    return _EXECUTABLE.format(
        headers="\n".join(f"#include <{header}>" for header in headers),
        choice_file=CHOICE_FILE,
        namespaces="".join(map(_namespace, merged)),
        cases="\n".join(cases),
    )


def _namespace(merged: _Merged) -> str:
    """A merged text in its namespace, after which its macros are gone."""
    undefined = "".join(f"#undef {macro}\n" for macro in merged.outline.macros())
    return f"namespace v{merged.numbers[0]} {{{merged.outline.as_namespace_body()}\n}}\n{undefined}"
