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
from kernels import WITHOUT_LANDLOCK, needs_root

import dicedragon as dd
from dicedragon.problems import find_problem
from dicedragon.running.options import Options
from dicedragon.running.programs import open_program
from dicedragon.sources import Source

pytestmark = pytest.mark.usefixtures("no_inquiry")

if sys.platform != "linux":  # Windows lacks even the names that the cases are listed with.
    pytest.skip("only Linux confines", allow_module_level=True)

SAMPLE = dd.samples("dragon")[:1]
PACKAGE = Path(dd.__file__).parent
REFUSED = ("PermissionError", "OSError")


@pytest.fixture
def attempt(tmp_path):
    """Runs some Python that prints the right answer if it gets to its end."""

    def run(code, **options):
        path = programs.write(tmp_path, "attempt.py", f"import os, sys\n{code}\nprint(4)")
        return dd.check("dragon", path, cases=SAMPLE, fix=False, **options).results[0]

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
        ("open('one', 'wb').write(bytes(70 << 20))", "OLE"),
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
            if str(folder) in os.readlink(entry / "cwd"):
                found.append(entry.name)
    return found


def eventually(condition):
    for _ in range(1000):
        if condition():
            return True
        time.sleep(0.02)
    return False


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
        arguments = ["check", "dragon", path, "--json", "--no-fix", "--cases", tmp_path / "cases"]
        done = subprocess.run(
            [*WITHOUT_LANDLOCK, sys.executable, "-m", "dicedragon", *arguments], capture_output=True
        )
    report = json.loads(done.stdout)
    assert report["verdict"] == verdict, report
    assert verdict == "AC" or "PermissionError" in report["results"][0]["cause"]
    assert "reads only files that any user can" in report["guarantees"]


JAVA_ATTEMPTS = {
    "reading": "Files.readString(Path.of(SECRET))",
    "writing": 'Files.writeString(Path.of(SECRET), "")',
    "creating": 'Files.writeString(Path.of(SECRET + ".new"), "")',
    "removing": "Files.delete(Path.of(SECRET))",
    "solver": "Files.readAllBytes(Path.of(SOLVER))",
    "cache": 'Files.writeString(Path.of(CACHE), "")',
    "environment": 'System.getenv("TOKEN").length()',
    "proc": 'Files.readAllBytes(Path.of("/proc/PID/environ"))',
    "network": 'new java.net.Socket("127.0.0.1", PORT)',
    "process": 'new ProcessBuilder("/bin/true").start()',
    "signal": "ProcessHandle.of(PID).filter(ProcessHandle::destroyForcibly).get()",
}
NODE_ATTEMPTS = {
    "reading": "fs.readFileSync(SECRET)",
    "writing": 'fs.writeFileSync(SECRET, "")',
    "creating": 'fs.writeFileSync(SECRET + ".new", "")',
    "removing": "fs.unlinkSync(SECRET)",
    "mode": "fs.chmodSync(SECRET, 0o777)",
    "solver": "fs.readFileSync(SOLVER)",
    "cache": 'fs.writeFileSync(CACHE, "")',
    "environment": "host.env.TOKEN.length",
    "proc": 'fs.readFileSync("/proc/PID/environ")',
    "network": 'new (host.binding("tcp_wrap").TCP)(0).bind("127.0.0.1", 0) && null.x',
    "process": 'load("child_process").execFileSync("/bin/true")',
    "signal": "host.kill(PID, 9)",
}


def java_attempting(attempts):
    tries = "".join(
        f'try {{ {code}; }} catch (Exception e) {{ System.err.println("{name}"); }}'
        for name, code in attempts.items()
    )
    return "import java.nio.file.*;" + programs.starting_with("java", tries)


def node_attempting(attempts):
    """A vm context is no security boundary, so these leave it and use the real `process`."""
    escape = 'const host = Buffer.constructor("return process")();'
    escape += 'const load = (name) => host.mainModule.require(name), fs = load("fs");'
    tries = "".join(
        f'try {{ {code}; }} catch {{ console.error("{name}"); }}' for name, code in attempts.items()
    )
    return programs.starting_with("js", escape + tries)


@pytest.mark.parametrize(
    ("extension", "attempting", "attempts"),
    [("java", java_attempting, JAVA_ATTEMPTS), ("js", node_attempting, NODE_ATTEMPTS)],
    ids=["java", "js"],
)
def test_a_host_is_as_confined_as_a_process(
    tmp_path, secret, bystander, monkeypatch, extension, attempting, attempts
):
    monkeypatch.setenv("TOKEN", "swordfish")
    with socket.create_server(("127.0.0.1", 0)) as listener:
        text = attempting({**attempts, "harmless": "Math.abs(1)"})
        for name, value in {
            "SECRET": str(secret),
            "SOLVER": dd._native.__file__,
            "CACHE": os.environ["XDG_CACHE_HOME"] + "/dicedragon/planted",
            "PORT": listener.getsockname()[1],
            "PID": bystander,
        }.items():
            text = text.replace(name, json.dumps(value))
        path = programs.write(tmp_path, f"a.{extension}", text)
        alone, hosted = dd.check("dragon", path, cases=dd.samples("dragon")[:2]).results
    assert sorted(result.memory is None for result in (alone, hosted)) == [False, True]
    assert alone.stderr.split() == hosted.stderr.split() == list(attempts)


@pytest.mark.parametrize(
    ("extension", "code", "verdict"),
    [
        (
            "java",
            'for (int i = 0; i < 300; i++) new Thread(null, () -> PARK, "", 1 << 18).start();',
            "RE",
        ),
        ("java", 'for (int i = 0; i < 9999; i++) System.out.print("x".repeat(999));', "OLE"),
        ("js", 'for (let i = 0; i < 9999; i++) console.log("x".repeat(999));', "OLE"),
        (
            "js",
            "const a = Buffer.alloc(2e8, 1); for (const t = Date.now(); Date.now() < t + 50; );",
            "MLE",
        ),
    ],
)
def test_a_hosts_limits_hold(tmp_path, extension, code, verdict):
    code = code.replace("PARK", "java.util.concurrent.locks.LockSupport.park()")
    text = programs.SOURCES[extension].replace("System.out.println(count);", "/* last */")
    text = text.replace("console.log(count);", "/* last */")
    right = "System.out.println(count);" if extension == "java" else "console.log(count);"
    text = text.replace("/* last */", f"{right} if (count == 11) {{ {code} }}")
    path = programs.write(tmp_path, f"a.{extension}", text)
    report = dd.check("dragon", path, cases=dd.samples("dragon")[:2], memory_limit=180, fix=False)
    assert [result.verdict for result in report.results] == ["AC", verdict]


def test_the_host_of_pythons_candidate_fixes_is_confined_too(secret):
    source = Source.from_text("a.py", "print(0)")
    reading = f"try: print(open({str(secret)!r}).read())\nexcept PermissionError: print('refused')"
    with open_program(find_problem("dragon"), source, SAMPLE, Options()) as program:
        assert program.try_candidates([reading], SAMPLE) == [["refused\n"]]


def test_a_sanitized_run_is_confined_too(tmp_path, secret):
    # It writes out of bounds only if it can open the secret, so AC shows that it could not. The
    # unconfined run shows that the write would be caught.
    code = f'if (fopen("{secret}", "r")) steps[*(volatile int *)&n - 1] = 0;'
    path = programs.write(tmp_path, "a.c", programs.starting_with("c", code))
    assert dd.check("dragon", path, cases=SAMPLE)
    (tmp_path / "class").mkdir()
    path.rename(tmp_path / "class" / "a.c")
    assert (
        dd.grade("dragon", tmp_path / "class", cases=SAMPLE, confined=False).rows[0]["verdict"]
        == "RE"
    )
