"""Whole commands beside the compiler and `oj test -j 2` (online-judge-tools), on the same cases.

This table times `check`. The other tables that start the command use its helpers.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import corpus
import programs
from measure import heading, race, row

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
"""For each extension, the command that compiles a program and the one that oj is to run."""


def run(folder, *command, **environment):
    """Run a command silently. Returns the exit status, and the peak MB of the largest process."""
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    process = subprocess.Popen(command, cwd=folder, env=os.environ | environment, **quiet)
    _, status, used = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    return process.returncode, used.ru_maxrss // 1024


def write_cases_for_oj(folder, cases):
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


def run_dicedragon(folder, *arguments, **environment):
    return run(folder, BIN / "dicedragon", *arguments, **environment)


def learner_programs(problem, extension, is_right=True):
    """Programs in learners' styles that the peer can run as they are."""
    texts = [
        each.mended(each.slips) if is_right else each.text
        for each in corpus.programs()
        if (each.problem, each.path.suffix) == (problem, f".{extension}") and each.slips
    ]
    return [
        it for it in texts if extension != "java" or ("class Main" in it and "package " not in it)
    ]


def compare_check(folder, problem, extension):
    def check():
        assert run_dicedragon(folder, "check", problem, f"Main.{extension}")[0] == 0

    def peer():
        assert oj_passes(folder, extension, text)

    times = []
    for text in learner_programs(problem, extension)[:2]:
        # The slowest header that a learner includes, in place of the program's own.
        text = "#include <bits/stdc++.h>\n" + text if extension == "cpp" else text
        programs.write(folder, f"Main.{extension}", text)
        times.append(race(check, peer, rounds=2 if extension in ("java", "js") else 3))
    row(
        f"`check {problem}`, .{extension}",
        "oj",
        [sum(it) / len(it) for it in zip(*times, strict=True)],
    )


def main():
    fill_cache()
    heading("the whole command", "dicedragon", "peer", "faster by")
    for problem in ("dice", "dragon"):
        with tempfile.TemporaryDirectory() as folder:
            write_cases_for_oj(Path(folder), dd.suite(problem))
            for extension in PEERS:
                compare_check(Path(folder), problem, extension)
