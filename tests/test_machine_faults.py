"""A fault or a pause of the machine is never a verdict."""

import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import programs
import pytest
from kernels import needs_root
from programs import starting_with

import dicedragon as dd
from dicedragon.checking import choice
from dicedragon.running.languages.c import flags, recipes
from dicedragon.running.sandboxes import cache

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's tools"),
    pytest.mark.usefixtures("no_inquiry"),
]

SAMPLES = dd.samples("dragon")[:2]
OUT_OF_BOUNDS = starting_with("c", "volatile int i = 101; x = grid[3][i];")


def check(folder, name, text, **options):
    return dd.check(
        "dragon", programs.write(folder, name, text), cases=SAMPLES, fix=False, **options
    )


def command(folder, name, text, *options):
    programs.write(folder, name, text)
    programs.write(folder, "cases/1.in", SAMPLES[0].input)
    arguments = ["check", "dragon", name, "--cases", "cases", "--no-fix", *options]
    return [sys.executable, "-m", "dicedragon", *arguments]


def descendants(pid):
    """The processes that a process of ours has started, and theirs."""
    found = []
    for children in Path(f"/proc/{pid}/task").glob("*/children"):
        for child in map(int, read_or_nothing(children).split()):
            found += [child, *descendants(child)]
    return found


def read_or_nothing(path):
    try:
        return Path(path).read_text()
    except OSError:
        return ""


def kill_while_it_runs(checker, is_victim, most):
    """Kills up to that many of its processes, as the kernel does when it is out of memory."""
    killed = set()
    while checker.poll() is None and len(killed) < most:
        for pid in set(filter(is_victim, descendants(checker.pid))) - killed:
            killed.add(pid)
            subprocess.run(["sh", "-c", f"kill -KILL {pid}"], capture_output=True)
        time.sleep(0.005)
    return len(killed)


def is_compiler(pid):
    return "Main.cpp" in read_or_nothing(f"/proc/{pid}/cmdline") and "cc1plus" in read_or_nothing(
        f"/proc/{pid}/comm"
    )


def is_run(pid):
    return read_or_nothing(f"/proc/{pid}/comm").strip() == "Main.exe"


SLOW_TO_COMPILE = "#define A\n#include <regex>\n" + programs.CPP
SLOW_TO_RUN = "#include <unistd.h>\n" + starting_with("c", "usleep(600000);")


@pytest.mark.parametrize(("kills", "status"), [(1, 0), (9, 2)], ids=["once", "always"])
@pytest.mark.parametrize(
    ("name", "text", "is_victim"),
    [("a.cpp", SLOW_TO_COMPILE, is_compiler), ("a.c", SLOW_TO_RUN, is_run)],
    ids=["compiler", "run"],
)
def test_what_the_system_kills_is_tried_again_and_gets_no_verdict(
    tmp_path, name, text, is_victim, kills, status
):
    words = command(tmp_path, name, text, "--no-sanitize")
    checker = subprocess.Popen(words, cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
    assert kill_while_it_runs(checker, is_victim, kills)
    printed = b"".join(checker.communicate()).decode()
    assert (checker.returncode, "out of memory" in printed) == (status, bool(status)), printed


def test_a_program_cannot_pass_for_one_that_the_system_killed(tmp_path):
    suicide = "import os, signal; os.kill(os.getpid(), signal.SIGKILL)"
    assert check(tmp_path, "a.py", suicide).results[0].cause.startswith("PermissionError")


def test_a_pause_does_not_make_a_function_slow(tmp_path):
    script = """if True:
        import os, signal, dicedragon as dd
        def solution(curves):
            os.kill(os.getpid(), signal.SIGSTOP)
            return 4
        cases = dd.samples("dragon")[:1]
        print(dd.check("dragon", solution, cases=cases, time_limit=0.3).verdict)"""
    checker = subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE, text=True)
    os.waitpid(checker.pid, os.WUNTRACED)
    time.sleep(0.8)
    checker.send_signal(signal.SIGCONT)
    assert checker.communicate()[0] == "AC\n"


def zero_second_half(path):
    content = path.read_bytes()
    path.write_bytes(content[: len(content) // 2].ljust(len(content), b"\0"))


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setattr(cache, "make_in_background", lambda recipes: None)


def compiler(name):
    return shutil.which(name) or pytest.skip(f"{name} is not on the path")


def test_a_damaged_precompiled_header_fails_no_program_and_is_dropped(tmp_path, empty_cache):
    recipe = recipes.precompiled_headers(
        compiler("g++"), flags.CPP17, flags.OPTIMIZED, ["iostream"]
    )
    cache.make(recipe)
    zero_second_half(cache.find(recipe) / "headers.h.gch")
    assert check(tmp_path, "a.cpp", programs.CPP, sanitize=False)
    assert cache.find(recipe) is None


def test_a_program_may_specialize_what_a_precompiled_header_has_instantiated(tmp_path, empty_cache):
    recipe = recipes.precompiled_headers(
        compiler("g++"), flags.CPP17, flags.OPTIMIZED, ["iostream"]
    )
    cache.make(recipe)
    text = (
        f"{programs.CPP}\ntemplate <> char *std::addressof(char &it) noexcept {{ return &it; }}\n"
    )
    with_header = ["g++", *flags.CPP17.flags, *flags.OPTIMIZED, "-fsyntax-only", "-"]
    with_header += ["-include", cache.find(recipe) / "headers.h"]
    refused = subprocess.run(with_header, input=text, capture_output=True, text=True)
    assert "after instantiation" in refused.stderr
    assert check(tmp_path, "a.cpp", text, sanitize=False)


def test_a_header_is_precompiled_by_a_gcc_that_takes_no_plugin(tmp_path, empty_cache):
    script = f'#!/bin/sh\ncase "$*" in *-fplugin*) exit 1;; esac\nexec {compiler("g++")} "$@"'
    (without_plugins := programs.write(tmp_path, "g++", script)).chmod(0o755)
    recipe = recipes.precompiled_headers(str(without_plugins), flags.CPP17, [], ["cstdio"])
    cache.make(recipe)
    assert (cache.find(recipe) / "headers.h.gch").stat().st_size


def test_a_damaged_fork_server_neither_stops_a_check_nor_hides_a_memory_error(
    tmp_path, empty_cache
):
    recipe = recipes.sanitized_fork_server(compiler("gcc"), flags.C)
    cache.make(recipe)
    zero_second_half(cache.find(recipe) / "fork_server")
    assert check(tmp_path, "a.c", OUT_OF_BOUNDS).verdict == "RE"


def statuses_with_temporary_folder(folder, words, mount_options):
    if subprocess.run(["unshare", "--mount", "true"], capture_output=True).returncode:
        pytest.skip("a small file system cannot be mounted here")
    (folder / "small").mkdir()
    for options in mount_options:
        script = f'mount -t tmpfs -o {options} none small; TMPDIR=$PWD/small "$@"'
        mounted = ["unshare", "--mount", "bash", "-c", script, "-", *words]
        yield subprocess.run(mounted, cwd=folder, capture_output=True).returncode


@needs_root
@pytest.mark.parametrize(
    ("name", "text", "status"),
    [("a.py", programs.PYTHON, 0), ("a.c", OUT_OF_BOUNDS, 1)],
    ids=["py", "c"],
)
def test_a_nearly_full_temporary_folder_never_gives_a_wrong_verdict(tmp_path, name, text, status):
    sizes = [f"size={size}k" for size in (*range(32, 144, 8), 2000)]
    statuses = statuses_with_temporary_folder(tmp_path, command(tmp_path, name, text), sizes)
    assert set(statuses) == {status, 2}


@needs_root
def test_a_temporary_folder_that_may_hold_no_executable_is_avoided(tmp_path):
    words = command(tmp_path, "a.py", programs.PYTHON)
    assert list(statuses_with_temporary_folder(tmp_path, words, ["noexec"])) == [0]


def test_a_candidate_that_has_not_failed_yet_is_not_taken_for_right(tmp_path, monkeypatch):
    monkeypatch.setattr(choice, "FIRST_ROUND_SECONDS", 0.001)
    wrong = programs.PYTHON.replace("range(0,", "range(1,")
    programs.write(tmp_path, "dragon_old.py", wrong)
    programs.write(tmp_path, "dragon.py", programs.PYTHON)
    report = dd.check("dragon", tmp_path, fix=False)
    assert (report.verdict, "dragon.py, since it solves" in report.notes[0]) == ("AC", True)
