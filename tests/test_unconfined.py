"""Running with no confinement, as on macOS and Windows. These tests run on every system."""

import os
import shutil
import sys
import tempfile
from pathlib import Path

import programs
import pytest
from programs import TOOLS, starting_with

import dicedragon as dd
from dicedragon.problems import find_problem
from dicedragon.running.context import RunContext
from dicedragon.running.languages import find_build
from dicedragon.running.options import Options
from dicedragon.running.programs import open_program, verdicts
from dicedragon.sources import Source

SAMPLES = dd.samples("dragon")[:2]


def needed(tool):
    return shutil.which(tool) or pytest.skip(f"{tool} is not on the path")


def unconfined(extension, text, seconds=5):
    """The results and notes, as on a system that has no confinement."""
    given = Source.from_text(f"a.{extension}", text)
    options, context = Options(sanitize=programs.SANITIZE), RunContext(confined=False)
    with open_program(find_problem("dragon"), given, SAMPLES, options, context) as program:
        if program.build_failure:
            return [program.build_failure], program.notes(None)
        return list(program.run(SAMPLES, seconds)), program.notes(None)


@pytest.mark.parametrize("extension", ["c", "cpp"])
def test_an_unconfined_program_starts_no_shell_that_could_print(extension):
    needed(TOOLS[extension])
    results, notes = unconfined(extension, starting_with(extension, 'system("echo Press a key");'))
    assert ([result.verdict for result in results], notes) == (["AC", "AC"], [])


@pytest.mark.parametrize("failure", ["print(5)", "[][0]", "exit(3)", "exit('no')"])
def test_unconfined_python_starts_anew_only_to_confirm_what_its_host_has_shown(failure):
    text = f"""import os, sys; print(os.getpid(), file=sys.stderr)
print(4) if input() == "3" else {failure}"""
    given, context = Source.from_text("a.py", text), RunContext(confined=False, jobs=1)
    with open_program(find_problem("dragon"), given, SAMPLES, Options(), context) as program:
        results = list(program.run([SAMPLES[0]] * 2 + [SAMPLES[1]] * 3, 5))
    first, host, *confirmed, believed = (result.stderr.split()[0] for result in results)
    assert (len({first, host, *confirmed}), believed) == (4, host)
    assert len({(result.verdict, result.cause, result.line) for result in results[2:]}) == 1


def test_endless_recursion_in_unconfined_node_is_a_range_error():
    needed("node")
    (result, _), _ = unconfined("js", "const down = () => 1 + down(); down();")
    assert result.cause.startswith("RangeError")


def test_a_notebooks_colours_and_options_do_not_reach_an_unconfined_run(monkeypatch):
    needed("node")
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("NODE_OPTIONS", "--require ./absent.js")
    results, _ = unconfined("js", programs.JAVASCRIPT)
    assert [result.verdict for result in results] == ["AC", "AC"]


def test_a_slow_first_launch_of_an_unconfined_executable_is_not_timed(tmp_path):
    needed("gcc")
    mark = (tmp_path / "scanned").as_posix()
    scan = f'if (!fopen("{mark}", "r")) usleep(700000), fopen("{mark}", "w");'
    results, _ = unconfined("c", starting_with("c", scan), seconds=0.2)
    assert [result.verdict for result in results] == ["AC", "AC"]


def test_cpp_does_not_load_the_library_of_another_program_on_the_path(tmp_path, monkeypatch):
    needed("g++")
    given = Source.from_text("a.cpp", programs.CPP)
    # MinGW's own programs need the real library, so the other appears only once they are done.
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    options, context = Options(sanitize=False), RunContext(confined=False)
    with open_program(find_problem("dragon"), given, SAMPLES, options, context) as program:
        (tmp_path / "libstdc++-6.dll").write_bytes(Path(needed("g++")).read_bytes())
        assert [result.verdict for result in program.run(SAMPLES, 5)] == ["AC", "AC"]


@pytest.mark.parametrize("extension", programs.SOURCES)
def test_the_temporary_folder_may_lie_under_a_korean_name(tmp_path, monkeypatch, extension):
    programs.write(tmp_path, f"홍길동/a.{extension}", "")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "홍길동"))
    results, _ = unconfined(extension, programs.SOURCES[extension])
    assert [result.verdict for result in results] == ["AC", "AC"]


@pytest.mark.parametrize(("system", "said"), [("darwin", "brew install"), ("win32", "winget")])
def test_advice_on_a_missing_tool_fits_the_system(tmp_path, monkeypatch, system, said):
    monkeypatch.setenv("PATH", "")
    with monkeypatch.context() as patch, pytest.raises(OSError, match=said):
        patch.setattr(sys, "platform", system)
        find_build("javascript").toolchain.find(confined=False)


def test_a_crash_on_windows_is_named_as_on_the_judge():
    assert verdicts.signal_name("exit", -1073741819) == "SIGSEGV"
    assert verdicts.signal_name("exit", 3) is None
