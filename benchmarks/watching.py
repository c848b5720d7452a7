"""A learner's waits: from a save to its verdict, and a stress test's call of `solve`."""

import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import programs
from judging import BIN, PEERS, learner_programs
from measure import cells, duration, heading, race

import dicedragon as dd
from dicedragon.running.languages import fill_cache

ROUNDS = 5
PAUSE_SECONDS = 0.5
"""The wait between a report and the next save. A learner takes longer than this to edit."""


def start_check(path, *options):
    command = [BIN / "dicedragon", "check", "dice", path, "--no-fix", *options]
    environment = os.environ | {"DICEDRAGON_LOCALE": "en"}
    return subprocess.Popen(command, stdout=subprocess.PIPE, env=environment)


def read_up_to(process, pattern):
    """Wait for some output, which need not end a line: a verdict is printed before its count."""
    printed = b""
    while not re.search(pattern, printed):
        byte = os.read(process.stdout.fileno(), 1)
        assert byte, "the command has ended"
        printed += byte


def time_new_command(path, verdict):
    began = time.perf_counter()
    with start_check(path) as process:
        read_up_to(process, verdict)
        seconds = time.perf_counter() - began
        process.communicate()
    return seconds


def time_save(watcher, path, text, verdict):
    time.sleep(PAUSE_SECONDS)
    began = time.perf_counter()
    path.write_text(text, "utf-8")
    read_up_to(watcher, verdict)
    seconds = time.perf_counter() - began
    read_up_to(watcher, b"to stop")
    return seconds


def compare_saves(folder, extension, is_right):
    """Print the median wait after a save and after a new command. Each save changes a comment."""
    text = learner_programs("dice", extension, is_right)[0]
    verdict = b"AC:" if is_right else b"(WA|RE):"
    path = programs.write(folder, f"Main.{extension}", text)
    comment = "#" if extension == "py" else "//"
    new_commands, saves = [], []
    with start_check(path, "--watch") as watcher:
        try:
            read_up_to(watcher, b"to stop")
            for number in range(ROUNDS):
                saves.append(time_save(watcher, path, f"{text}\n{comment} {number}\n", verdict))
                new_commands.append(time_new_command(path, verdict))
        finally:
            watcher.terminate()
    save, new_command = statistics.median(saves), statistics.median(new_commands)
    label = f".{extension}, {'right' if is_right else 'wrong'}"
    cells(label, duration(save), duration(new_command), f"{save / new_command:.2f}")


def compare_solve():
    text = dd.samples("dice")[0].input.encode()

    def run(*command):
        subprocess.run(command, input=text, stdout=subprocess.DEVNULL, check=True)

    solve, start = race(
        lambda: run(BIN / "dicedragon", "solve", "dice"),
        lambda: run(sys.executable, "-c", ""),
        rounds=30,
    )
    heading("`dicedragon solve`", "a start of Python", "in starts")
    cells(duration(solve), duration(start), f"{solve / start:.1f}")


def main():
    fill_cache()
    heading("to the verdict", "from a save, with `--watch`", "from a new command", "share")
    for extension in PEERS:
        for is_right in (True, False):
            with tempfile.TemporaryDirectory() as folder:
                compare_saves(Path(folder), extension, is_right)
    compare_solve()
