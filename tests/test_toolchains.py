"""Tools that are installed in other ways, and the cache."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import programs
import pytest
from kernels import WITH_FIXED_STACK, WITHOUT_LANDLOCK, needs_root
from programs import SOURCES, TOOLS, starting_with
from test_unconfined import needed, unconfined

import dicedragon as dd
from dicedragon.running.languages.c.installation import GCC
from dicedragon.running.languages.python.build import GUESTS
from dicedragon.running.sandboxes import cache

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's tools"),
    pytest.mark.usefixtures("no_inquiry"),
]

SAMPLES = dd.samples("dragon")[:2]
BITS = "#include <bits/stdc++.h>\n" + programs.CPP


@pytest.fixture
def home(tmp_path, monkeypatch):
    """A home folder whose bin is first on the path."""
    (tmp_path / "home" / "bin").mkdir(parents=True)
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.setenv("PATH", f"{tmp_path / 'home' / 'bin'}:{os.environ['PATH']}")
    return tmp_path / "home"


def check(folder, extension, text, **options):
    path = programs.write(folder, f"a.{extension}", text)
    return dd.check("dragon", path, cases=SAMPLES, fix=False, **options)


def test_node_in_a_home_folder_opens_none_of_it(tmp_path, home):
    shutil.copy(needed("node"), home / "bin")
    names = ["conf/key", "lab-linux-2027/key", "lib/key", "include/key", "bin/key"]
    paths = [str(programs.write(home, name, "swordfish")) for name in names]
    reading = "try { console.log(require('fs').readFileSync(it)) } catch {}"
    code = f"for (const it of {paths}) {reading}"
    assert check(tmp_path, "js", starting_with("js", code))


@pytest.mark.parametrize("extension", ["js", "java", "cpp"])
def test_a_version_managers_shim_is_asked_where_its_tool_lives(tmp_path, home, extension):
    programs.write(home, ".manager/version", needed(TOOLS[extension]))
    shim = '#!/bin/sh\nexec "$(cat "$HOME/.manager/version")" "$@"'
    programs.write(home, f"bin/{TOOLS[extension]}", shim).chmod(0o755)
    report = check(tmp_path, extension, SOURCES[extension])
    assert (report.verdict, report.notes) == ("AC", [])


def test_the_headers_of_a_gcc_without_cpp_are_found(home):
    programs.write(home, "include/own.h", "")
    wrapper = f"""#!/bin/sh
        case "$*" in *c++*) exit 1;; esac
        exec {needed("gcc")} -isystem {home}/include "$@"
    """
    compiler = programs.write(home, "bin/gcc", wrapper)
    compiler.chmod(0o755)
    assert str(home / "include") in GCC.locate(str(compiler)).readable


def test_clang_with_its_own_library_is_given_the_header_that_it_lacks(home):
    probe = [needed("clang++"), "-stdlib=libc++", "-fsyntax-only", "-xc++", "-"]
    if subprocess.run(probe, input=b"#include <vector>", capture_output=True).returncode:
        pytest.skip("clang++ has no libc++")
    wrapper = f'#!/bin/sh\nexec {needed("clang++")} -stdlib=libc++ "$@"'
    programs.write(home, "bin/g++", wrapper).chmod(0o755)
    results, notes = unconfined("cpp", BITS.replace("/* first */", "(void)_LIBCPP_VERSION;"))
    assert ([result.verdict for result in results], notes) == (["AC", "AC"], [])


@pytest.mark.parametrize("system", ["darwin", "win32"])
def test_process_platform_is_linux_on_every_system(tmp_path, home, system):
    imitation = f'Object.defineProperty(process, "platform", {{ value: "{system}" }});'
    imitation += 'const fs = require("fs"), { existsSync, readFileSync } = fs;'
    imitation += 'fs.existsSync = (it) => it !== "/dev/stdin" && existsSync(it);'
    imitation += (
        'fs.readFileSync = (it, more) => readFileSync(it === "/dev/stdin" ? "/none" : it, more);'
    )
    elsewhere = programs.write(tmp_path, "elsewhere.js", imitation)
    wrapper = f'#!/bin/sh\nexec {needed("node")} --require {elsewhere} "$@"'
    programs.write(home, "bin/node", wrapper).chmod(0o755)
    choice = 'process.platform === "linux" ? "/dev/stdin" : "./input.txt"'
    results, notes = unconfined("js", programs.JAVASCRIPT.replace('"/dev/stdin"', choice))
    assert ([result.verdict for result in results], notes) == (["AC", "AC"], [])


def test_python_is_given_dev_stdin_where_there_is_none(tmp_path):
    imitation = """if True:
        import builtins, os, runpy, sys
        real, exists = builtins.open, os.path.exists
        os.path.exists = lambda it: it != "/dev/stdin" and exists(it)
        builtins.open = lambda it, **named: real("" if it == "/dev/stdin" else it, **named)
        runpy.run_path(sys.argv.pop(1), run_name="__main__")"""
    path = programs.write(tmp_path, "a.py", "print(open('/dev/stdin').read())")
    command = [sys.executable, "-IS", "-c", imitation, GUESTS / "launcher.py", "run", path]
    assert subprocess.check_output(command, input=b"heard") == b"heard\n"


def test_node_gets_the_real_stack_size_when_it_cannot_be_raised(tmp_path):
    needed("node")
    path = programs.write(tmp_path, "a.js", "const down = () => 1 + down(); down();")
    command_line = [sys.executable, "-m", "dicedragon", "check", "dragon", path, "--no-fix"]
    done = subprocess.run([*WITH_FIXED_STACK, *command_line], capture_output=True, text=True)
    assert (done.returncode, "RangeError" in done.stdout) == (1, True), done.stderr


@needs_root
def test_a_throwaway_user_is_given_what_the_cache_holds(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    script = """if True:
        from dicedragon.running.context import RunContext
        from dicedragon.running.sandboxes import cache, factory, toolchain
        recipe = cache.Recipe({"header": "cached"}, [["/bin/true"]])
        cache.make(recipe)
        with factory.SandboxFactory(toolchain.Toolchain(), RunContext()) as sandboxes:
            print(sandboxes.run_tool(["/bin/cat", str(sandboxes.cached(recipe) / "header")])[1])"""
    command = [*WITHOUT_LANDLOCK, sys.executable, "-c", script]
    assert subprocess.check_output(command, text=True) == "cached\n"


def test_a_compilers_message_may_be_in_cp949(home):
    message = "오류: 식별자를 찾을 수 없습니다"
    programs.write(home, "message", f"Main.c:1: error: {message}".encode("cp949"))
    for tool in ("gcc", "g++"):
        programs.write(home, f"bin/{tool}", '#!/bin/sh\ncat "$HOME/message"; exit 1').chmod(0o755)
    assert message in unconfined("c", programs.C)[0][0].stderr


def command(folder, extension, prefix):
    programs.write(folder, f"a.{extension}", SOURCES[extension])
    programs.write(folder, "cases/1.in", SAMPLES[0].input)
    command_line = (
        f"{prefix} {sys.executable} -m dicedragon check dragon a.{extension} --cases cases"
    )
    return command_line


def test_java_that_cannot_start_under_ulimit_v_gets_no_verdict(tmp_path):
    command_line = command(tmp_path, "java", "ulimit -v 4194304;")
    done = subprocess.run(
        ["bash", "-c", command_line], cwd=tmp_path, capture_output=True, text=True
    )
    assert (done.returncode, "ulimit -v" in done.stderr) == (2, True), done.stdout


def test_c_under_ulimit_v_is_judged_without_sanitizers(tmp_path):
    command_line = command(tmp_path, "c", "ulimit -v 4194304;")
    done = subprocess.run(
        ["bash", "-c", command_line], cwd=tmp_path, capture_output=True, text=True
    )
    assert (done.returncode, "sanitizers do not work" in done.stdout) == (0, True), done.stdout


def test_the_cache_is_made_once_bounded_and_never_used_damaged(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setattr(cache, "MAX_BYTES", 2500)
    recipes = [
        cache.Recipe({"name": str(i)}, [["/bin/sh", "-c", "head -c 1000 /dev/zero >> made"]])
        for i in range(3)
    ]
    for recipe in recipes:
        cache.make(recipe)
        cache.make(recipe)
        assert (cache.find(recipe) / "made").stat().st_size == 1000
    assert [bool(cache.find(recipe)) for recipe in recipes] == [False, True, True]
    (cache.find(recipes[1]) / "made").write_text("cut short")
    assert cache.find(recipes[1]) is None
    (tmp_path / "dicedragon").chmod(0o777)
    assert cache.find(recipes[2]) is None


def test_a_check_leaves_its_header_to_be_precompiled_for_the_next(tmp_path):
    from test_confinement import eventually

    assert check(tmp_path, "cpp", programs.CPP)
    folder = Path(os.environ["XDG_CACHE_HOME"], "dicedragon")
    assert eventually(lambda: any(it.stat().st_size for it in folder.rglob("*.gch")))
