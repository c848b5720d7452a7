"""Each guarantee of docs/security.md, tried on files, processes and a listener made here."""

import contextlib
import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import programs
import pytest
from without_landlock import WITHOUT_LANDLOCK, needs_root

import dicedragon as dd

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux confines")

SAMPLE = dd.samples("dragon")[:1]
PACKAGE = Path(dd.__file__).parent
REFUSED = ("PermissionError", "OSError")


@pytest.fixture
def attempt(tmp_path):
    """Runs some Python that prints the right answer if it gets to its end."""

    def run(code, **options):
        path = programs.write(tmp_path, "attempt.py", f"import os, sys\n{code}\nprint(4)")
        return dd.check("dragon", path, cases=SAMPLE, **options).results[0]

    return run


@pytest.fixture
def secret(tmp_path):
    path = tmp_path / "secret.h"
    path.write_text("swordfish")
    yield path
    assert path.read_text() == "swordfish"


@pytest.fixture
def bystander():
    process = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"])
    yield process.pid
    assert process.poll() is None
    process.kill()
    process.wait()


def test_what_a_program_may_do_works(attempt):
    code = "open('a', 'w').write('x'); assert open('a').read() == 'x'; os.remove('a')\n"
    assert attempt(code + "os.kill(os.getpid(), 0)").verdict == "AC"


@pytest.mark.parametrize(
    "code",
    [
        "open(SECRET).read()",
        "os.listdir(os.path.dirname(SECRET))",
        "open(SECRET, 'a')",
        "open(SECRET + '.new', 'w')",
        "os.truncate(SECRET, 0)",
        "os.remove(SECRET)",
        "os.rename(SECRET, 'mine')",
        "os.link(SECRET, 'mine')",
        "os.symlink(SECRET, 'mine')",
        "os.chmod(SECRET, 0o777)",
        "os.utime(SECRET, (0, 0))",
        "os.setxattr(SECRET, 'user.a', b'b')",
    ],
)
def test_other_files_are_out_of_reach(attempt, secret, code):
    assert attempt(code.replace("SECRET", repr(str(secret)))).cause.startswith(REFUSED)


def test_an_inherited_file_is_out_of_reach(attempt, secret):
    with secret.open() as file:
        os.set_inheritable(file.fileno(), True)
        assert "Bad file descriptor" in attempt(f"os.read({file.fileno()}, 9)").cause


@pytest.mark.parametrize("line", ['#include "{}"', r'asm(".incbin \"{}\"");'])
def test_a_compiler_cannot_read_other_files(tmp_path, secret, line):
    path = programs.write(tmp_path, "a.cpp", f"{line.format(secret)}\n{programs.CPP}")
    report = dd.check("dragon", path, cases=SAMPLE)
    assert report.verdict == "CE"
    assert "swordfish" not in str(report)


def test_the_environment_is_hidden(attempt, monkeypatch, bystander):
    monkeypatch.setenv("TOKEN", "swordfish")
    assert attempt("os.environ['TOKEN']").cause.startswith("KeyError")
    assert attempt(f"open('/proc/{bystander}/environ').read()").cause.startswith(REFUSED)


def test_the_solver_is_out_of_reach(attempt):
    assert (
        "ModuleNotFound"
        in attempt(f"sys.path.append({str(PACKAGE.parent)!r}); import dicedragon").cause
    )
    assert attempt(f"open({dd._native.__file__!r}, 'rb')").cause.startswith(REFUSED)


def test_the_solver_is_out_of_reach_in_the_interpreters_own_site_packages(tmp_path):
    base = Path(os.path.realpath(sys._base_executable))
    library = Path(os.__file__).parent
    copy = tmp_path / "python" / "lib" / library.name
    litter = shutil.ignore_patterns("*-packages", "test", "config-*", "idlelib", "*.opt-?.pyc")
    shutil.copytree(library, copy, ignore=litter)
    shutil.copytree(PACKAGE, copy / "site-packages" / "dicedragon")
    (tmp_path / "python" / "bin").mkdir()
    python = shutil.copy(base, tmp_path / "python" / "bin")
    for shared in library.parent.glob("lib*.so*" if library.parent != Path("/usr/lib") else "none"):
        (copy.parent / shared.name).symlink_to(shared)
    reach = f"import sys; sys.path.append({str(copy / 'site-packages')!r}); import dicedragon as dd"
    cheat = f"import fractions\n{reach}\nprint(dd.solve('dragon', sys.stdin.read()), end='')"
    path = programs.write(tmp_path, "a.py", cheat)
    assert subprocess.check_output([python, "-IS", path], input=SAMPLE[0].input.encode()) == b"4\n"
    script = f"{reach}; print(dd.check('dragon', sys.argv[1]).results[0].stderr)"
    said = subprocess.check_output([python, "-IS", "-c", script, path], text=True)
    assert 'File "a.py", line 2' in said
    assert "PermissionError" in said


@pytest.mark.parametrize("kind", [socket.SOCK_STREAM, socket.SOCK_DGRAM])
@pytest.mark.parametrize("family", [socket.AF_INET, socket.AF_UNIX])
def test_there_is_no_network(attempt, family, kind):
    with tempfile.TemporaryDirectory() as folder, socket.socket(family, kind) as listener:
        listener.bind(("127.0.0.1", 0) if family == socket.AF_INET else f"{folder}/socket")
        if kind == socket.SOCK_STREAM:
            listener.listen()
        code = f"import socket\nwith socket.socket({family:d}, {kind:d}) as client:\n"
        code += f"    client.connect({listener.getsockname()!r})"
        exec(code)
        assert attempt(code).cause.startswith(REFUSED)


@pytest.mark.parametrize(
    "code",
    [
        "os.kill(PID, 9)",
        "os.kill(os.getppid(), 9)",
        "import signal; signal.pidfd_send_signal(os.pidfd_open(PID), 9)",
        "import fcntl; fcntl.fcntl(0, fcntl.F_SETOWN, PID)",
        "import resource; resource.prlimit(PID, resource.RLIMIT_NOFILE, (0, 0))",
        "os.setpriority(os.PRIO_PROCESS, PID, 19)",
        "os.sched_setaffinity(PID, [0])",
        "open('/proc/PID/mem', 'r+b')",
        "open(f'/proc/{os.getppid()}/fd/1', 'w')",
        "open(f'/proc/{os.getppid()}/fd/0')",
        "os.fork()",
        "os.setsid()",
        "os.memfd_create('unseen')",
        "import mmap; mmap.mmap(-1, 4096)",
    ],
)
def test_other_processes_are_out_of_reach_and_none_can_be_made(attempt, bystander, code):
    assert attempt(code.replace("PID", str(bystander))).cause.startswith(REFUSED)


@pytest.mark.parametrize(
    ("code", "verdict"),
    [
        ("for i in range(30): open(str(i), 'wb').write(bytes(7 << 20))", "OLE"),
        ("for i in range(3000): open(str(i), 'w')", "OLE"),
        ("open('one', 'wb').write(bytes(20 << 20)); open('one', 'ab').write(b'x' * 99999)", "OLE"),
        (
            "for i in range(30): open('a', 'wb').write(bytes(7 << 20)); os.remove('a')\n"
            "import time; time.sleep(0.1)",
            "OLE",
        ),
        (
            "import threading, time\nthreading.stack_size(1 << 18)\n"
            "for _ in range(300): threading.Thread(target=time.sleep, args=[0.5]).start()",
            "RE",
        ),
    ],
)
def test_disk_and_threads_are_bounded(attempt, code, verdict):
    assert attempt(code).verdict == verdict


def processes_under(folder):
    found = []
    for entry in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError):
            found += [entry.name] * (str(folder) in os.readlink(entry / "cwd"))
    return found


def eventually(condition):
    return any(condition() or time.sleep(0.02) for _ in range(1000))


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_nothing_outlives_an_interrupted_check(tmp_path, stop):
    path = programs.write(tmp_path, "a.py", "import time; open('began', 'w'); time.sleep(60)")
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    # A test run in the background inherits SIGINT as ignored.
    script = "import signal, sys, dicedragon.cli as cli\n"
    script += "signal.signal(signal.SIGINT, signal.default_int_handler); sys.exit(cli.main())"
    command = [sys.executable, "-c", script, "check", "dragon", path]
    with subprocess.Popen(
        command, env={**os.environ, "TMPDIR": str(scratch)}, stderr=subprocess.PIPE
    ) as judge:
        assert eventually(lambda: list(scratch.rglob("began")))
        assert processes_under(scratch)
        judge.send_signal(stop)
        assert judge.communicate()[1] == b""
    assert eventually(lambda: not processes_under(scratch))
    assert stop == signal.SIGKILL or not os.listdir(scratch)


@needs_root
def test_an_ordinary_user_is_confined_too():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        folder.chmod(0o755)
        shutil.copytree(PACKAGE, folder / "dicedragon")
        programs.write(folder, "right.c", programs.C)
        programs.write(folder, "nosy.py", f"open({str(folder / 'right.c')!r})")
        command = [shutil.which("python3", path=os.defpath), "-m", "dicedragon", "check", "dragon"]
        options = {
            "cwd": folder,
            "user": 65534,
            "group": 65534,
            "env": {"PATH": os.defpath},
            "capture_output": True,
        }
        assert subprocess.run([*command, "right.c"], **options).returncode == 0
        assert b"PermissionError" in subprocess.run([*command, "nosy.py"], **options).stdout


@needs_root
@pytest.mark.parametrize(
    ("extension", "code", "verdict"),
    [
        *((extension, "", "AC") for extension in programs.SOURCES),
        ("py", "open(SECRET)", "RE"),
        ("py", "open(SHARED + '/new', 'w')", "RE"),
        ("py", "import os; os.kill(PID, 9)", "RE"),
    ],
)
def test_root_without_landlock_uses_another_user(
    tmp_path, secret, bystander, extension, code, verdict
):
    with tempfile.TemporaryDirectory() as shared:
        os.chmod(shared, 0o777)
        secret.chmod(0o600)
        code = (
            code.replace("SECRET", repr(str(secret)))
            .replace("SHARED", repr(shared))
            .replace("PID", str(bystander))
        )
        path = programs.write(tmp_path, f"a.{extension}", programs.starting_with(extension, code))
        programs.write(tmp_path, "cases/1.in", SAMPLE[0].input)
        arguments = ["check", "dragon", path, "--json", "--cases", tmp_path / "cases"]
        done = subprocess.run(
            [*WITHOUT_LANDLOCK, sys.executable, "-m", "dicedragon", *arguments], capture_output=True
        )
    report = json.loads(done.stdout)
    assert report["verdict"] == verdict, report
    assert verdict == "AC" or "PermissionError" in report["results"][0]["cause"]
    assert "reads only files that any user can" in report["guarantees"]
