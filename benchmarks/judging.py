"""Whole commands beside `oj test -j 2` (online-judge-tools), on the same programs and cases."""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import programs
import solutions
from measure import cells, duration, heading, race, row, seconds

import dicedragon as dd

BIN = Path(sys.executable).parent
PYTHON = f"{os.path.realpath(sys._base_executable)} -IS"  # Its quickest start.
BUILDS = {
    "py": ("", f"{PYTHON} Main.py"),
    "cpp": ("g++ -O2 -std=gnu++17 Main.cpp -o Main", "./Main"),
    "java": ("javac Main.java", "java -Xss512m -XX:+UseSerialGC Main"),
    "js": ("", "node --stack-size=65536 Main.js"),
}


def run(folder, *command):
    """Returns the exit status, and the peak MB of the largest process."""
    environment = {**os.environ, "XDG_CACHE_HOME": str(folder / "cache")}
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    process = subprocess.Popen(command, cwd=folder, env=environment, **quiet)
    _, status, used = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    return process.returncode, used.ru_maxrss // 1024


def oj(folder, command):
    return run(folder, BIN / "oj", "test", "-j", "2", "-N", "-d", "cases", "-c", command)[0]


def prepare(folder, cases):
    for i, case in enumerate(cases):
        programs.write(folder, f"cases/{i}.in", case.input)
        programs.write(folder, f"cases/{i}.out", case.answer)
    # A fresh record of its update check keeps oj off the network.
    record = {"time": int(time.time()), "version": "0"}
    packages = dict.fromkeys(["online-judge-tools", "online-judge-api-client"], record)
    programs.write(folder, "cache/online-judge-tools/pypi.json", json.dumps(packages))


def expect(status, wanted=0):
    assert status == wanted


def checking(folder):
    prepare(folder, [dd.generate("dragon", seed) for seed in range(300)])
    for extension, (build, command) in BUILDS.items():
        name = programs.write(folder, f"Main.{extension}", programs.SOURCES[extension]).name
        compiling = min(
            seconds(lambda b=build: subprocess.run(b, shell=True, cwd=folder, check=True))
            for _ in range(3)
        )
        ours, theirs = race(
            lambda n=name: expect(
                run(folder, BIN / "dicedragon", "check", "dragon", n, "--cases", "cases")[0]
            ),
            lambda c=command: expect(oj(folder, c)),
            rounds=5 if extension in ("py", "cpp") else 2,
        )
        row(f"`check`, 300 cases, .{extension}", "oj", (ours - compiling * bool(build), theirs))


def write_class(folder, count):
    wrong = [edits for problem, _, edits in solutions.MISTAKES if problem == "dice"]
    for i in range(count):
        solution = solutions.edited("dice", wrong[i // 4 % len(wrong)] if i % 4 == 0 else {})
        programs.write(folder, f"class/{i}.py", programs.DICE.replace(solutions.DICE, solution))


def grade(folder):
    status, peak = run(
        folder, BIN / "dicedragon", "grade", "dice", "class", "-o", "out", "--seed", "77"
    )
    expect(status)
    return peak


def grading(folder):
    prepare(folder, dd.suite("dice", 77))
    write_class(folder, 200)

    def loop():
        expect(sum(oj(folder, f"{PYTHON} class/{i}.py") == 0 for i in range(200)), 150)

    row("`grade`, 200 Python submissions", "oj", race(lambda: grade(folder), loop, rounds=1))
    write_class(folder, 2000)
    began, peak = time.perf_counter(), grade(folder)
    cells("`grade`, 2000 of them", f"{duration(time.perf_counter() - began)}, {peak} MB", "", "")


def main():
    heading("command", "dicedragon", "peer", "faster by")
    for part in (checking, grading):
        with tempfile.TemporaryDirectory() as folder:
            part(Path(folder))
