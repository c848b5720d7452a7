"""Problems in folders: with a problem.py, as `oj` downloads them, and as Kattis packages."""

import random
import unicodedata

import pytest
from own_problems import EXAMPLES, SUM_PROGRAM, WEAR_PROGRAM, case_files, write

import dicedragon as dd

PROBLEM_CODE = """\
import dicedragon as dd
from helper import solve
problem = dd.Problem("total", solve=solve)
"""
HELPER = "def solve(text):\n    return sum(map(int, text.split()[1:]))\n"
WITH_CODE = {"problem.py": PROBLEM_CODE, "helper.py": HELPER}
PACKAGE = {
    "problem.yaml": "name: A Total\nlimits:\n  memory: 256\n",
    "data/sample/1.in": "1\n7\n",
    "data/sample/1.ans": "7\n",
    **case_files("data/secret/group/"),
}


def summary(problem):
    return [(case.name, case.input, case.answer) for case in dd.suite(problem)]


def test_a_folder_of_oj_is_checked_on_the_command_line(cli, tmp_path):
    wrong = SUM_PROGRAM.replace("sum(", "max(")
    write(tmp_path, {**case_files("abc/test/", "out"), "right.py": SUM_PROGRAM, "wrong.py": wrong})
    assert cli("check", "abc/test", "right.py").returncode == 0
    done = cli("check", "abc", "wrong.py")
    assert done.returncode == 1 and "1 2" in done.stdout and "abc" in done.stdout


def test_the_commands_for_inputs_take_a_folder(cli):
    wear, text = EXAMPLES / "wear", "1 4 0 0 3\n0 7 0 0\n1 1 1\n"
    assert cli("solve", wear, stdin=text).stdout == "0\n0\n6\n"
    assert cli("generate", wear, "--seed", 4).stdout == dd.generate("dice", 4).input
    assert text in cli("show", wear, stdin=text).stdout
    assert "folder" in cli("solve", "nowhere").stderr


def test_what_an_authors_code_prints_stays_out_of_a_commands_output(cli, tmp_path):
    code = """\
import dicedragon as dd
def solve(text):
    print("solving", text)
    return 2 * int(text)
problem = dd.Problem("double", solve=solve)
"""
    write(tmp_path, {"double/problem.py": code})
    done = cli("solve", "double", stdin="4")
    assert (done.stdout, done.stderr.split()) == ("8\n", ["solving", "4"])


@pytest.mark.parametrize("name", ["déjà", "합계"])
def test_a_folder_from_a_mac_gives_its_problem_the_same_name(tmp_path, name):
    as_on_a_mac = unicodedata.normalize("NFD", name)
    write(tmp_path, case_files(f"{as_on_a_mac}/"))
    assert dd.Problem.open(tmp_path / as_on_a_mac).name == name


def test_the_cell_magic_takes_a_folder():
    from dicedragon.magic import check_cell

    assert check_cell((EXAMPLES / "wear").as_posix(), WEAR_PROGRAM)


def test_code_is_run_only_when_its_folder_is_named_as_the_problem(cli, tmp_path, monkeypatch):
    trap = {"problem.py": "open('ran', 'w')"}
    write(tmp_path / "dice", {**trap, "1.in": dd.samples("dice")[0].input})
    write(tmp_path / "total", trap)
    monkeypatch.chdir(tmp_path)
    assert cli("generate", "dice").returncode == 0
    with pytest.warns(UserWarning):
        dd.read_cases("dice", "dice")
    with pytest.raises(ValueError):
        dd.suite("total")
    assert not (tmp_path / "ran").exists()
    assert "must assign" in cli("generate", "./dice").stderr and (tmp_path / "ran").exists()


def test_a_reference_answers_inputs_that_have_no_answer_and_confirms_the_rest(tmp_path):
    write(tmp_path, WITH_CODE | case_files() | {"more/c.in": "2\n10 20"})
    assert ("more/c", "2\n10 20\n", "30\n") in summary(dd.Problem.open(tmp_path))
    write(tmp_path, {"b.ans": "9\n"})
    with pytest.raises(ValueError, match=r"b\.ans disagrees.*'9'.*'8'"):
        dd.suite(dd.Problem.open(tmp_path))


def test_two_problems_may_each_have_a_helper_of_one_name(tmp_path):
    one = dd.Problem.open(write(tmp_path / "one", WITH_CODE))
    other = dd.Problem.open(
        write(tmp_path / "other", WITH_CODE | {"helper.py": HELPER.replace("sum", "max")})
    )
    assert (dd.solve(one, "2 3 4"), dd.solve(other, "2 3 4")) == ("7\n", "4\n")


def test_only_the_samples_among_fixed_cases_are_public(tmp_path):
    problem = dd.Problem.open(write(tmp_path / "samples-of-week-1", case_files()))
    assert [case.name for case in problem.public_cases()] == ["sample-1"]
    assert [case.name for case in dd.suite(problem)] == ["sample-1", "a", "b"]
    stored = dd.Problem.from_dict(problem.to_dict())
    assert stored.without_secrets().suite(5) == dd.samples(problem)


def test_no_case_in_a_secret_folder_is_public(tmp_path):
    problem = dd.Problem.open(write(tmp_path, PACKAGE))
    assert "data/secret/group/sample-1" in [case.name for case in dd.suite(problem)]
    assert [case.name for case in problem.public_cases()] == ["data/sample/1"]


def test_own_cases_are_held_to_their_ans_file_and_not_to_a_stale_out_file(tmp_path):
    sample = dd.samples("dragon")[0]
    write(tmp_path, {"1.in": sample.input, "1.ans": sample.answer, "1.out": "999"})
    assert (
        dd.read_cases("dragon", tmp_path) == dd.read_cases("dragon", tmp_path / "1.in") == [sample]
    )
    write(tmp_path, {"1.ans": "998"})
    with pytest.raises(ValueError, match="disagrees"):
        dd.read_cases("dragon", tmp_path / "1.in")


def test_a_folder_of_tests_says_what_it_cannot_do(tmp_path):
    problem = dd.Problem.open(write(tmp_path, case_files()))
    assert dd.solve(problem, "1\n-5") == "-5\n"
    with pytest.raises(ValueError, match="has no solve"):
        dd.solve(problem, "1\n6\n")
    with pytest.raises(ValueError, match="only fixed cases"):
        dd.generate(problem, 0)


def test_what_we_wrote_inside_a_problems_folder_adds_no_case(tmp_path):
    write(
        tmp_path, case_files() | {"results/.dicedragon.json": "{}", "results/cases/x.in": "1\n1\n"}
    )
    write(tmp_path / "package", PACKAGE)
    assert len(dd.suite(dd.Problem.open(tmp_path))) == 3


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.rstrip().encode(),
    ],
)
def test_files_are_read_however_they_were_saved(tmp_path, save):
    clean = dd.Problem.open(write(tmp_path / "clean", PACKAGE))
    saved = dd.Problem.open(
        write(tmp_path / "saved", {name: save(it) for name, it in PACKAGE.items()})
    )
    assert (summary(saved), saved.title, saved.memory_limit) == (summary(clean), "A Total", 256)


@pytest.mark.parametrize(
    "files",
    [
        {"problem.yaml": "problem_format_version: 2023-07\nlimits: {time_limit: 3.5}\n"},
        {"domjudge-problem.ini": "probid = A\nTimeLimit = '3.5'  # seconds\n"},
        {".timelimit": "3.5\n"},
    ],
)
def test_a_package_brings_its_time_limit_and_only_its_real_cases(tmp_path, files):
    problem = dd.Problem.open(write(tmp_path, PACKAGE | files | {"data/invalid_input/1.in": "x"}))
    assert (problem.time_limit, len(dd.suite(problem))) == (3.5, 4)


@pytest.mark.parametrize(
    ("files", "named"),
    [
        ({"problem.yaml": "validation: custom interactive"}, "interactive"),
        ({"problem.yaml": "type: [scoring, interactive]"}, "interactive"),
        ({"problem.yaml": "type: multi-pass"}, "multi-pass"),
        ({"problem.yaml": "validation: custom"}, "own output validator"),
        ({"output_validator/check.py": ""}, "own output validator"),
        ({"domjudge-problem.ini": "special_compare = float"}, "own output validator"),
        ({"problem.yaml": "validator_flags: float_tolerance 1e-6"}, "tolerance"),
        (
            {"data/secret/test_group.yaml": "output_validator_args: [float_relative_tolerance, 1]"},
            "tolerance",
        ),
        ({"problem.yaml": "limits: {memory: lots}"}, "memory"),
        ({"problem.yaml": "limits: [1"}, r"problem\.yaml"),
        ({"data/secret/x.in": "1\n1\n"}, r"x\.in has no \.ans"),
        ({"data/secret/x.in": "1\n7\n", "data/secret/x.ans": "8"}, "same input but different"),
        ({"problem.py": "import nothing_of_the_kind"}, "ModuleNotFoundError.*line 1"),
        ({"problem.py": "def solve(:"}, "SyntaxError"),
        ({"problem.json": '{"dicedragon": 1}'}, "damaged"),
        ({"problem.json": '{"dicedragon": 99}'}, "later release"),
    ],
)
def test_a_folder_that_cannot_be_judged_rightly_is_refused_with_the_reason(tmp_path, files, named):
    with pytest.raises(ValueError, match=named):
        dd.suite(dd.Problem.open(write(tmp_path, PACKAGE | files)))


def test_a_damaged_folder_is_read_or_refused_and_never_crashes(tmp_path):
    exported = dd.Problem("total", time_limit=3).metadata_files()
    folders = [PACKAGE | {"domjudge-problem.ini": "timelimit=1\n"}, case_files() | exported]
    pieces = [
        *(bytes([byte]) for byte in b'\0\xff\n:-[]{}"&*#=1 '),
        b"null",
        b"1e999",
        b"true",
        b"[]",
    ]
    chance, refused = random.Random(0), 0
    for number in range(300):
        files = {name: text.encode() for name, text in chance.choice(folders).items()}
        for name in chance.choices(list(files), [1 + 9 * ("problem" in it) for it in files], k=2):
            start = chance.randint(0, len(files[name]))
            end = start + chance.choice([0, 1, 4, 100])
            files[name] = files[name][:start] + chance.choice(pieces) + files[name][end:]
        try:
            problem = dd.Problem.open(write(tmp_path / str(number), files))
            assert summary(dd.Problem.from_dict(problem.to_dict())) == summary(problem)
            assert problem.time_limit > 0 and problem.title
        except ValueError:
            refused += 1
    assert 30 < refused < 270
