"""Choosing a language, and input errors in Korean."""

import re

import pytest
from classroom import course as course
from classroom import table, zipped

import dicedragon as dd


@pytest.fixture
def korean():
    dd.set_locale("ko")
    yield
    dd.set_locale(None)


@pytest.mark.parametrize(
    ("environment", "options", "word"),
    [
        ({}, [], "line"),
        ({"LANG": "fr_FR.UTF-8"}, [], "line"),
        ({"LANG": "ko_KR.UTF-8"}, [], "줄"),
        ({"LANG": "ko_KR.UTF-8", "DICEDRAGON_LOCALE": "en"}, [], "line"),
        ({"LANG": "en_US.UTF-8", "DICEDRAGON_LOCALE": "ko"}, [], "줄"),
        ({"DICEDRAGON_LOCALE": "ko"}, ["--locale", "en"], "line"),
        ({}, ["--locale", "ko"], "줄"),
    ],
)
@pytest.mark.skipif("sys.platform != 'linux'", reason="other systems ignore LANG")
def test_an_option_beats_the_variable_which_beats_the_system(
    cli, monkeypatch, environment, options, word
):
    for name in ("DICEDRAGON_LOCALE", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    for name, value in {**environment, "PYTHONUTF8": "1"}.items():
        monkeypatch.setenv(name, value)
    assert word in cli("solve", "dice", *options, stdin="0").stderr


def test_a_locale_holds_until_it_is_handed_back(korean):
    assert "윗면" in str(dd.Dice())
    dd.set_locale(None)
    assert "top" in str(dd.Dice())


@pytest.mark.parametrize(
    ("problem", "text", "part"),
    [
        ("dice", "", "N(행의 수) 자리에 1..20 범위의 수가 와야 하는데 입력이 끝났습니다"),
        ("dice", "1 2 0 0 1\n0 10\n1", "받은 값은 10입니다 (칸 2개 중 2번째)"),
        ("dice", "1 2 0 1 1\n0 7\n1", "시작 칸(0행 1열)의 수는 0이어야 하는데 7입니다"),
        ("dice", "1 2 0 0 1\n0 1\n동쪽", '받은 값은 "동쪽"입니다'),
        ("dice", "1 2 0 0 1\n0 1\n1 2", "명령 K = 1개 뒤에서 입력이 끝나야"),
        ("dragon", "1\n0 0 0 1", "점 (1, -1)은(는) 격자 밖입니다"),
        ("dragon", "1\n5 5 0 11", "세대 자리에는 0..10"),
    ],
)
def test_a_bad_input_is_told_in_korean(korean, problem, text, part):
    with pytest.raises(dd.InputError) as caught:
        dd.solve(problem, text)
    error = caught.value
    assert str(error).startswith(f"{error.line}번째 줄 {error.column}번째 글자: ")
    assert part in str(error)
    assert not re.search("[a-z]{2}", str(error))


def test_every_commands_help_is_in_korean_and_fits_the_terminal(course, capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("NO_COLOR", "1")

    def help_on(*command):
        with pytest.raises(SystemExit):
            course.run(*command, "--help", "--locale", "ko")
        return capsys.readouterr().out

    commands = re.findall(r"(?m)^    (\w+)", help_on())
    assert len(commands) == 8
    for command in commands:
        _, about, arguments = help_on(command).split("\n\n", 2)
        for entry in [about, *re.split(r"\n(?=  \S)", arguments)[1:]]:
            assert re.search("[가-힣]", entry), entry
        for line in arguments.splitlines():
            assert len(line) + len(re.findall("[가-힣]", line)) <= 80, line


@pytest.mark.parametrize(
    "command",
    [
        "check dice absent.py",
        "check dice a.py --stress -1",
        "check dice a.py -o a.pdf",
        "check dice a.py --cases out",
        "grade dragon cases --layout lost -o new",
        "export dragon --format kattis -o Upper",
        "export dragon --format plain -o cases/0.in",
    ],
)
def test_a_bad_argument_is_told_in_korean(course, command):
    course.out.mkdir()
    assert re.search("[가-힣]", course.run(*command.split(), "--locale", "ko", status=2))


def test_a_console_gets_its_own_encoding_and_files_get_utf_8(cli, tmp_path, monkeypatch):
    for name, value in {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}.items():
        monkeypatch.setenv(name, value)
    (tmp_path / "a.zip").write_bytes(zipped({"김민수.py": "print(이름)"}))
    (tmp_path / "cases").mkdir()
    (tmp_path / "cases" / "1.in").write_text("1 5 5 0 0")
    command = ["grade", "dragon", "a.zip", "--cases", "cases", "-o", "out", "--unconfined"]
    assert "학생 1명" in cli(*command, "--locale", "ko", encoding="cp949").stdout
    assert cli(*command, "--locale", "ko", encoding="cp1252").returncode == 0
    assert [row["student"] for row in table(tmp_path / "out")] == ["김민수"]
    (page,) = (tmp_path / "out" / "students").iterdir()
    assert "name &#x27;이름&#x27;" in page.read_text("utf-8")
