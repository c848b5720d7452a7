"""Whole commands beside the compiler and `oj test -j 2` (online-judge-tools), on the same cases."""

import collections
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import corpus
import programs
from measure import heading, race, row, seconds

import dicedragon as dd
from dicedragon.running.languages import fill_cache

BIN = Path(sys.executable).parent
PYTHON = f"{os.path.realpath(sys._base_executable)} -IS"  # Its quickest start.
PEERS = {
    "py": ("true", f"{PYTHON} Main.py"),
    "c": ("gcc -O2 -std=gnu99 Main.c -o Main -lm", "./Main"),
    "cpp": ("g++ -O2 -std=gnu++17 Main.cpp -o Main", "./Main"),
    "java": ("javac -encoding UTF-8 Main.java", "java -Xss512m -XX:+UseSerialGC Main"),
    "js": ("true", "node --stack-size=65536 Main.js"),
}


def run(folder, *command, **environment):
    """Returns the exit status, and the peak MB of the largest process."""
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    process = subprocess.Popen(command, cwd=folder, env=os.environ | environment, **quiet)
    _, status, used = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    return process.returncode, used.ru_maxrss // 1024


def prepare(folder, cases):
    for i, case in enumerate(cases):
        programs.write(folder, f"cases/{i}.in", case.input)
        programs.write(folder, f"cases/{i}.out", case.answer)
    # A fresh record of its update check keeps oj off the network.
    record = {"time": int(time.time()), "version": "0"}
    packages = dict.fromkeys(["online-judge-tools", "online-judge-api-client"], record)
    programs.write(folder, "cache/online-judge-tools/pypi.json", json.dumps(packages))


def oj_passes(folder, extension, text):
    build, command = PEERS[extension]
    programs.write(folder, f"Main.{extension}", text)
    test = [BIN / "oj", "test", "-j", "2", "-N", "-t", "8", "-d", "cases", "-c", command]
    is_built = run(folder, "sh", "-c", build)[0] == 0
    return is_built and run(folder, *test, XDG_CACHE_HOME=str(folder / "cache"))[0] == 0


def ours(folder, *arguments, **environment):
    return run(folder, BIN / "dicedragon", *arguments, **environment)


def natural(problem, extension, is_right=True):
    """Programs in learners' styles that the peer can run as they are."""
    texts = [
        each.mended(each.slips) if is_right else each.text
        for each in corpus.programs()
        if (each.problem, each.path.suffix) == (problem, f".{extension}") and each.slips
    ]
    return [
        it for it in texts if extension != "java" or ("class Main" in it and "package " not in it)
    ]


def checking(folder, problem, extension):
    def check():
        assert ours(folder, "check", problem, f"Main.{extension}")[0] == 0

    def peer():
        assert oj_passes(folder, extension, text)

    times = []
    for text in natural(problem, extension)[:2]:
        # The slowest header that a learner includes, in place of the program's own.
        text = "#include <bits/stdc++.h>\n" + text if extension == "cpp" else text
        programs.write(folder, f"Main.{extension}", text)
        times.append(race(check, peer, rounds=2 if extension[0] == "j" else 3))
    row(
        f"`check {problem}`, .{extension}",
        "oj",
        [sum(it) / len(it) for it in zip(*times, strict=True)],
    )


def write_class(folder, shares):
    """Every fourth student is wrong. Gives how many have each program, but for a comment."""
    counts = collections.Counter()
    for extension, count in shares.items():
        texts = [natural("dice", extension, is_right) for is_right in (False, True)]
        for i in range(count):
            pool = texts[i % 4 > 0]
            text = pool[i // (4 if i % 4 == 0 else 1) % len(pool)]
            counts[extension, text] += 1
            comment = f"{'#' if extension == 'py' else '//'} {i}"
            programs.write(folder, f"class/{extension}{i}.{extension}", f"{text}\n{comment}\n")
    return counts


def grade(folder, results):
    """With an empty cache, unless this folder has been graded before."""
    arguments = ["grade", "dice", "class", "-o", results, "--seed", "77"]
    began = time.perf_counter()
    status, peak = ours(folder, *arguments, XDG_CACHE_HOME=str(folder / "cache"))
    assert status == 0
    return time.perf_counter() - began, peak


def grading(folder):
    prepare(folder, dd.suite("dice", 77))
    counts = write_class(folder, {"java": 80, "py": 60, "cpp": 50, "js": 10})
    peer = sum(
        count * seconds(lambda it=it: oj_passes(folder, *it)) for it, count in counts.items()
    )
    row("`grade`, a mixed class of 200", "oj", (grade(folder, "mixed")[0], peer))


def main():
    fill_cache()
    heading("the whole command", "dicedragon", "peer", "faster by")
    for problem in ("dice", "dragon"):
        with tempfile.TemporaryDirectory() as folder:
            prepare(Path(folder), dd.suite(problem))
            for extension in PEERS:
                checking(Path(folder), problem, extension)
    with tempfile.TemporaryDirectory() as folder:
        grading(Path(folder))
