"""Many texts of one program in one executable, which saves a compiler apiece.

Texts that declare the same things are woven into one, as `src/repair/weave.rs` tells, and each such
group gets a namespace.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from ..._native.repair import woven
from ..._native.syntax import without_comments
from ..language import Build
from ..parallel import in_order
from ..runner import Cancelled, Launch
from .compiler import Compiler
from .flags import MAIN

Group = tuple[list[int], str]
"""The numbers of some texts, and the one text that stands for them."""

CHOICE = "variant"
"""The file in the working directory that says which of them to run."""
FEWEST = 15
"""Fewer are not worth a compiler of their own."""
WOVEN = 1 << 20
"""Characters at a time. Their syntax trees are all held at once."""
OWN = 0
"""The number of the program's own text, which is known to be sound."""

_SYSTEM_HEADER = r"(?m)^[ \t]*#[ \t]*include[ \t]*<[^>\n]+>"
_BLAMED = r"(?m)(?:^v(?=\d+:\d+.{0,12}(?:error:|required from here))|reference to .v(?=\d+::))(\d+)"
"""The number of a text in an error: as its file, or for the linker as its namespace."""
_WHOLE = """{headers}
#include <stdio.h>
static int text_to_run() {{
    int number = -1;
    FILE *file = fopen("{choice}", "r");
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


def built(build: Build, compiler: Compiler, texts: Sequence[str]) -> list[Launch | None] | None:
    """None if the program itself does not compile within a namespace."""
    numbered = [text.encode(errors="replace").decode() for text in [build.code.text, *texts]]
    companions = [without_comments("cpp", text) for _, text in build.code.companions]

    def grouped(numbers: list[int], most: int, cancelled: Cancelled) -> Iterator[Group]:
        for start in range(0, len(numbers), most):
            if cancelled():
                raise KeyboardInterrupt
            yield from woven([(i, numbered[i]) for i in numbers[start : start + most]])

    def attempt(numbers: list[int], cancelled: Cancelled) -> dict[int, Launch] | None:
        # Weaving can itself be at fault, as when it repeats a label. Then each text goes alone.
        for is_woven in (True, True, False, False, False):
            most = 1 + WOVEN // (1 + len(build.code.text)) if is_woven else 1
            groups = list(grouped(numbers, most, cancelled))
            files = build.files(_whole(groups, companions))
            executable, message = compiler.compile(files, [build.file], ["-w", "-fpermissive"])
            if executable:
                launch = executable.launch(build.shop)
                return {i: launch._replace(files=[(CHOICE, b"%d" % i)]) for i in numbers}
            broken = set(map(int, re.findall(_BLAMED, message)))
            if broken and OWN not in broken:
                numbers = [i for i in numbers if i not in broken]
            elif not is_woven:
                return None
        return {}

    parts = max(1, min(build.shop.terms.jobs, len(texts) // FEWEST))
    shares = [[OWN, *range(1 + part, len(numbered), parts)] for part in range(parts)]
    found = list(in_order(attempt, shares, parts, build.shop.is_cancelled))
    if None in found:
        return None
    launches = {i: launch for part in found for i, launch in (part or {}).items()}
    return [launches.get(i) for i in range(1, len(numbered))]


def _whole(groups: list[Group], companions: list[str]) -> str:
    everything = "\n".join([*(text for _, text in groups), *companions])
    cases = (
        "".join(f"case {number}: " for number in numbers)
        + f"return ((int (*)(int, char **))v{numbers[0]}::main)(count, words);"
        for numbers, _ in groups
    )
    return _WHOLE.format(
        headers="\n".join(dict.fromkeys(re.findall(_SYSTEM_HEADER, everything))),
        choice=CHOICE,
        namespaces="".join(_in_namespace(numbers[0], text) for numbers, text in groups),
        cases="\n".join(cases),
    )


def _in_namespace(number: int, text: str) -> str:
    text = re.sub(_SYSTEM_HEADER, "", text)
    # Only the real main may end without a return.
    if main := re.search(MAIN, text):
        depth = 1
        for token in re.finditer(r"""[{}]|"(?:\\.|[^"\\\n])*"|'\\?.'""", text[main.end() :]):
            depth += (token[0] == "{") - (token[0] == "}")
            if not depth:
                end = main.end() + token.start()
                text = f"{text[:end]}; return 0;{text[end:]}"
                break
    macros = "".join(f"#undef {name}\n" for name in re.findall(r"#\s*define\s+(\w+)", text))
    return f"namespace v{number} {{{text}\n}}\n{macros}"
