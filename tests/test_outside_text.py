"""Sources, and what compilers and runtimes print of them, may hold anything."""

import contextlib
import json
import random

import programs
import pytest
from classroom import linux_only

import dicedragon as dd
from dicedragon.problems import find_problem
from dicedragon.sources.reading import read_sources

SAMPLE = dd.samples("dragon")[:1]
NUMBERS = ["0", "1", "-1", "99999", "9" * 30]
MARKUP = ["<blink>", "\x1b[2J", "{ $line }", "{{ 1 }}", "한", "\r", "\n", " "]


def check(folder, name, source, **options):
    """Whatever the verdict, the report must be safe to show, and blame only lines that exist."""
    report = dd.check("dragon", programs.write(folder, name, source), cases=SAMPLE, **options)
    report.save(folder / "report.html")
    assert "<blink>" not in (folder / "report.html").read_text("utf-8")
    assert "\x1b" not in str(report)
    assert len(str(report)) < 20_000
    assert set(report.lines) <= set(range(1, len(source.splitlines()) + 1))
    return report


@pytest.mark.parametrize("seed", range(6))
def test_a_compilers_messages_may_hold_anything(tmp_path, seed):
    chance = random.Random(seed)
    scraps = ["\nMain.c:", ":1: error: ", ":1: warning: 'n' is used uninitialized", *NUMBERS]
    text = json.dumps("".join(chance.choices(scraps + MARKUP, k=400)), ensure_ascii=False)
    text = text.replace("\\u001b", "\\033")
    place = chance.choice(["0", "99999", '7 "<blink>.c"', '1 "../Main.c"'])
    source = f"#line {place}\n#pragma GCC error {text}\nint main(void) {{ return }}\n"
    assert check(tmp_path, "a.c", source).verdict == "CE"


CRASHES = {
    "py": ('File "Main.py", line %s, in f', "import sys; sys.exit(TEXT)"),
    "js": ("    at f (Main.js:%s:1)", "console.error(TEXT); process.exit(1)"),
    "java": (
        "\tat Main.main(Main.java:%s)",
        "class Main { public static void main(String[] a) { throw new Error(TEXT); } }",
    ),
}


@pytest.mark.parametrize("extension", CRASHES)
def test_a_crash_may_say_anything(tmp_path, extension):
    frame, program = CRASHES[extension]
    scraps = [f"\n{frame % number}\n" for number in NUMBERS] + MARKUP
    text = json.dumps("".join(random.Random(extension).choices(scraps, k=400)))
    source = program.replace("TEXT", text)
    assert check(tmp_path, f"a.{extension}", source, fix=False).verdict == "RE"


def test_a_source_is_searched_for_a_fix_up_to_its_limit_and_refused_past_it(tmp_path):
    source = "print(3)\n".ljust(2**20 - 1, "#") + "\n"
    assert check(tmp_path, "a.py", source).verdict == "WA"
    with pytest.raises(ValueError, match="limit of 1 MB"):
        check(tmp_path, "a.py", source + "\n")


def test_a_page_shows_only_the_start_of_a_huge_source(tmp_path):
    check(tmp_path, "a.py", "(\n" * 50_000, fix=False)
    page = (tmp_path / "report.html").read_text("utf-8")
    assert ("The first 5000 lines of a.py" in page, ">5001 " in page) == (True, False)


@linux_only
@pytest.mark.usefixtures("no_inquiry")
@pytest.mark.parametrize(("megabytes", "verdict"), [(120, "AC"), (136, "RE")])
def test_the_stack_holds_128_mb(tmp_path, megabytes, verdict):
    source = f"""#include <stdio.h>
int main(void) {{
    volatile char local[{megabytes} << 20];
    for (long i = sizeof local - 1; i >= 0; i -= 4096) local[i] = 4;
    printf("%d", local[4095]);
}}"""
    assert check(tmp_path, "a.c", source, fix=False).verdict == verdict


CODE_SCRAPS = [
    *("import a\n", "from . import (", "print(input())\n", "def f(", "class A:", "  ", "\t"),
    *('#include "a.h"\n', "int main(", "public class B {", "require('./a')", "/*", '"', "\\"),
    *("{", "}", "(", ")", ";", "\n", "\r\n", "\0", "\ufeff", "한", "%%check dragon\n", "!ls\n"),
]
MARKDOWN_SCRAPS = ["\n```\n", "\n```c++\n", "\n  ~~~~py\n", "\n~~~~\n", "`", "\n# Dragon\n"]


def scrambled(chance, scraps):
    return "".join(chance.choices(scraps, k=chance.choice([3, 10, 200])))


@pytest.mark.parametrize("name", ["README.md", "a.ipynb", "solution", "a.py", "a.cpp", "A.java"])
def test_any_text_gives_programs_or_a_clear_error(name):
    chance, found = random.Random(name), 0
    for _ in range(150):
        text = scrambled(chance, CODE_SCRAPS + MARKDOWN_SCRAPS)
        if name.endswith(".ipynb"):
            cells = [scrambled(chance, CODE_SCRAPS) for _ in range(3)]
            text = json.dumps({"cells": [{"cell_type": "code", "source": it} for it in cells]})
        files = {name: lambda max_bytes, text=text: text.encode()[:max_bytes]}
        with contextlib.suppress(ValueError):
            for source in read_sources(find_problem("dragon"), files, name, None, None):
                found += 1
                assert not source.origins or len(source.origins) == source.text.count("\n")
    assert found
