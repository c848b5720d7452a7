"""`grade` on a class of 200, beside the compiler and `oj test -j 2` for each student."""

import collections
import tempfile
import time
from pathlib import Path

import programs
from judging import learner_programs, oj_passes, run_dicedragon, write_cases_for_oj
from measure import heading, row, seconds

import dicedragon as dd

SEED = 77
STUDENTS_BY_EXTENSION = {"java": 80, "py": 60, "cpp": 50, "js": 10}


def write_class(folder, students_by_extension):
    """Write the submissions of a class in which every fourth student is wrong.

    Returns how many students have each program. Its copies differ only by a comment.
    """
    counts = collections.Counter()
    for extension, count in students_by_extension.items():
        wrong = learner_programs("dice", extension, is_right=False)
        right = learner_programs("dice", extension, is_right=True)
        for i in range(count):
            is_wrong = i % 4 == 0
            text = wrong[i // 4 % len(wrong)] if is_wrong else right[i % len(right)]
            counts[extension, text] += 1
            comment = f"{'#' if extension == 'py' else '//'} {i}"
            programs.write(folder, f"class/{extension}{i}.{extension}", f"{text}\n{comment}\n")
    return counts


def grade(folder, results):
    """Grade the class, and return the seconds and the peak MB.

    The cache is empty, unless this folder has been graded before.
    """
    arguments = ["grade", "dice", "class", "-o", results, "--seed", str(SEED)]
    began = time.perf_counter()
    status, peak = run_dicedragon(folder, *arguments, XDG_CACHE_HOME=str(folder / "cache"))
    assert status == 0
    return time.perf_counter() - began, peak


def main():
    heading("the whole command", "dicedragon", "peer", "faster by")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_cases_for_oj(folder, dd.suite("dice", SEED))
        counts = write_class(folder, STUDENTS_BY_EXTENSION)
        peer = sum(
            count * seconds(lambda it=it: oj_passes(folder, *it)) for it, count in counts.items()
        )
        row("`grade`, a mixed class of 200", "oj", (grade(folder, "mixed")[0], peer))
