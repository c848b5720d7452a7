"""Finding each student's source in a download."""

import gzip
import html
import os
import random
import re
import shutil
import stat
import tarfile
import unicodedata
import zipfile

import programs
import pytest
from classroom import CONFINES, posix_only, table, tarred, zipped
from classroom import course as course

import dicedragon as dd

pytestmark = pytest.mark.usefixtures("no_inquiry")

RIGHT = "print(4)"
SAMPLE = dd.samples("dragon")[:1]
METADATA = """---
submission_11:
  :submitters:
  - :name: "김 \\uBBFC수"
    :sid: '007'
    :email: a@example.org
  - :name: Partner
    :sid:
  :history:
  - :submitters:
    - :name: Former partner
"""


def grade(path, confined=CONFINES):
    return dd.grade("dragon", path, cases=SAMPLE, confined=confined).rows


@pytest.fixture(params=["folder", "zip", "zip of a folder"])
def download(request, tmp_path):
    def make(files):
        folder = tmp_path / "class"
        for name, text in files.items():
            programs.write(folder, name, text)
        if sum(path.is_file() for path in folder.rglob("*")) < len(files):
            pytest.skip("this file system ignores capitals")
        if request.param == "folder":
            return folder
        roots = [folder] if request.param == "zip" else [tmp_path, "class"]
        return shutil.make_archive(tmp_path / "download", "zip", *roots)

    return make


LAYOUTS = {
    "loose": (["a.py", "A.PY", "b c.py", "README.md"], [("A", None), ("a", None), ("b c", None)]),
    "folders": (["a/x.py", "a/notes.txt", "b/src/deep/x.py"], [("a", None), ("b", None)]),
    "Canvas": (
        ["kim_1_901_x.py", "kim_LATE_2_902_my_3_4_x-1.py", "kim_1_903_notes.pdf", "_3_904_x.py"],
        [("3", "3"), ("kim", "1"), ("kim", "2")],
    ),
    "Moodle": (
        ["김 민수_1_assignsubmission_file/x.py", "김 민수_2_assignsubmission_file_/x.py"],
        [("김 민수", "1"), ("김 민수", "2")],
    ),
    "Moodle, flat": (["A B_5_assignsubmission_file_x_1_2_y.py"], [("A B", "5")]),
    "Gradescope": (
        ["submission_11/x.py", "submission_12/x.py", "submission_metadata.yml"],
        [("Partner", "11"), ("submission_12", "12"), ("김 민수", "007")],
    ),
    "Canvas's groups": (
        ["labgroup_1_55_901_x.py", "labgroup_2_LATE_58_902_x.py"],
        [("labgroup_1", "55"), ("labgroup_2", "58")],
    ),
    "one student on Canvas": (["a_1_8_dragon.py", "a_1_9_test_dragon.py"], [("a", "1")]),
    "anonymous Canvas": (
        ["anon_aB3x9_901_x.py", "LATE_anon_12345_902_x.py"],
        [("12345", "12345"), ("aB3x9", "aB3x9")],
    ),
    "Moodle's groups": (
        ["Default group_assignsubmission_file/x.py", "Team 1_7_assignsubmission_file/x.py"],
        [("Default group", None), ("Team 1", "7")],
    ),
    "Blackboard": (
        [
            f"hw_1_{it}_attempt_2027-03-01-10-00-00{end}"
            for it in (7, 8)
            for end in (".txt", "_x.py")
        ],
        [("7", "7"), ("8", "8")],
    ),
    "Brightspace": (
        [
            "1-5 - A - B - Mar 1, 2027 105 PM/x.py",
            "2-5 - 김 - 2027년 3월 1일 오후 105 - x.py",
            "index.html",
        ],
        [("A - B", "1"), ("김", "2")],
    ),
    "Autolab": (
        ["a_1@x.edu_2_x.py", "b@x.edu_1_x_1_2_y.py"],
        [("a_1@x.edu",) * 2, ("b@x.edu",) * 2],
    ),
    "PrairieLearn": (
        ["ann@x.edu_1_dragon_1_2_23500_sol.py", "b_1@x.edu_1_hw1/q_2_1_1_23400_my_1_2_3_sol.py"],
        [("ann@x.edu",) * 2, ("b_1@x.edu",) * 2],
    ),
    "VPL": (
        ["a/2026-03-02-10-00-00/x.py", "a/2026-03-02-10-00-00.ceg/execution.txt"],
        [("a", None)],
    ),
    "Submitty": (["submissions/a/2/x.py", "submissions/a/settings.json"], [("a", None)]),
    "numbered students": (["submissions/1/x.py", "submissions/2/x.py"], [("1", None), ("2", None)]),
    "a course's own names": (
        ["BOJ_15685_20240001_kim.py", "BOJ_15685_20240002_lee.py"],
        [("BOJ_15685_20240001_kim", None), ("BOJ_15685_20240002_lee", None)],
    ),
    "one id in every name": (["a_1_2_x.py", "b_1_2_x.py"], [("a_1_2_x", None), ("b_1_2_x", None)]),
    "deep in folders": (
        ["hw1/submissions/a.py", "hw1/submissions/b.py"],
        [("a", None), ("b", None)],
    ),
    "one late student": (["kim/src/dragon.py", "kim/notes.txt"], [("kim", None)]),
    "a stray among Canvas's": (
        ["a_1_8_x.py", "b_2_9_x.py", "c.py"],
        [("a", "1"), ("b", "2"), ("c", None)],
    ),
    "from a Mac": ([unicodedata.normalize("NFD", "김.py"), "b.py"], [("b", None), ("김", None)]),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_student_gets_one_row(download, layout):
    names, students = LAYOUTS[layout]
    files = {name: METADATA if name.endswith(".yml") else RIGHT for name in names}
    litter = [".DS_Store", "__MACOSX/._a.py", "Thumbs.db", ".git/hooks/x.py"]
    rows = grade(download(files | dict.fromkeys(litter, "litter")))
    assert [(row["student"], row["student_id"], row["verdict"]) for row in rows] == [
        (*each, "AC") for each in students
    ]


@pytest.mark.parametrize(
    ("names", "layout", "count"),
    [
        (["hw_1_20240001_kim.py", "hw_1_20240002_lee.py"], "files", 2),
        (["kim_1_901_a.pdf", "kim_1_902_b.py", "kim_1_903_c.py"], "canvas", 1),
        (["hw/kim.py", "hw/lee.py", "hw/solution.py"], "files", 3),
        (["kim/die.py", "kim/board.py", "kim/main.py"], "folders", 1),
        (["hw/1/a.py", "hw/2/a.py"], "folders", 2),
        (["hw/kim/1/a.py", "hw/kim/2/a.py"], "attempts", 1),
        (["a_1_9_x.py", "B_2_assignsubmission_file/x.py"], "moodle", 2),
    ],
)
def test_an_ambiguous_layout_stops_it_until_one_is_named(course, names, layout, count):
    path = course.download("a.zip", dict.fromkeys(names, "print("))
    assert "ambiguous" in course.grade(path, status=2)
    assert f"a.zip: {count} student" in course.grade(path, "--layout", layout)


def test_one_late_file_is_not_taken_for_a_platforms_if_the_class_was_not(course):
    course.grade(course.download("a.zip", {"hw_1_2401_kim.py": "print("}), "--layout", "files")
    assert "ambiguous" in course.grade(course.download("b.zip", {"hw_1_2402_lee.py": ""}), status=2)


def test_a_download_of_one_students_own_files_is_named_after_it(course):
    zips = [course.download(f"{name}.zip", {"dragon.py": "print("}) for name in ("kim", "lee")]
    course.grade(*zips)
    assert course.column("file") == {"kim": "dragon.py", "lee": "dragon.py"}


@pytest.mark.parametrize("suffix", ["1", "0b9c2f6e-55d1-4c1a-9e0f-3a7d41c8b2aa"])
def test_files_that_canvas_renamed_in_a_resubmission_still_import_each_other(course, suffix):
    files = {"kim_1_8_main-7.py": "import curves", f"kim_1_9_curves-{suffix}.py": programs.PYTHON}
    assert [(row["file"], row["score"]) for row in course.book(files).rows] == [("main.py", 1)]


def test_what_is_in_no_row_is_listed(course):
    names = ["README.md", "hw/.hidden.py", "hw/a_1_9_x.pdf", "hw/a_2_8_x.pdf", "hw/rubric.pdf"]
    book = course.book(dict.fromkeys(names, ""))
    assert book.ignored == [f"book.zip/{it}" for it in names if "_x" not in it]


@pytest.mark.parametrize("newline", ["\r\n", "\r"])
def test_a_blackboard_receipt_names_the_student(course, newline):
    stem = "HW_1_m_kim_attempt_2027-03-01-10-00-00"
    receipt = f"Name: 김민수 (m_kim){newline}Assignment: HW_1{newline}"
    (row,) = course.book({f"{stem}.txt": receipt, f"{stem}_a.pdf": ""}).rows
    assert (row["student"], row["student_id"]) == ("김민수", "m_kim")
    assert "only a.pdf" in row["notes"]


def test_code_typed_into_a_text_box_is_graded(course):
    lines = [html.escape(line) for line in programs.PYTHON.splitlines()]
    paragraphs = "\n".join(f"<p>{line.replace('  ', '&nbsp; ')}</p>" for line in lines)
    canvas = f"<title>HW: Kim</title>\n<h1>HW: Kim</h1>\n<div>\n  {paragraphs}\n</div>"
    wrong = "<br>".join(lines).replace("range(0,", "range(1,")
    moodle = {
        "A_1_assignsubmission_onlinetext/onlinetext.html": "<pre>" + "\n".join(lines) + "</pre>",
        "B_2_assignsubmission_onlinetext_onlinetext.html": f"<p>{wrong}</p>",
        "C_3_assignsubmission_onlinetext/onlinetext.html": "<p>Sorry, it is late.</p>",
        "C_3_assignsubmission_file/a.py": programs.PYTHON,
    }
    cases = [dd.Case("dragon", "1 0 0 3 2")]
    rows = [
        row
        for it in ({"kim_1_text.html": canvas}, moodle)
        for row in course.book(it, cases=cases).rows
    ]
    assert [(row["language"], row["verdict"]) for row in rows] == [
        ("python", verdict) for verdict in ("AC", "AC", "WA", "AC")
    ]


def test_the_solution_is_found_among_a_students_files_or_named(course):
    files = {
        "kim/dragon.py": "print(",
        "kim/dragon-1.py": programs.PYTHON,
        "kim/test_dragon.py": "assert 0",
        "lee/main.py": "import curves",
        "lee/curves.py": programs.PYTHON,
        "lee/dice.py": "print(",
    }
    rows = course.book(files).rows
    assert [(row["file"], row["verdict"]) for row in rows] == [
        ("dragon-1.py", "AC"),
        ("main.py", "AC"),
    ]
    assert "taken to be dragon-1.py" in rows[0]["notes"]
    rows = course.book(files, file="dragon.py").rows
    assert [(row["file"], row["verdict"]) for row in rows] == [
        ("dragon.py", "CE"),
        ("main.py", "AC"),
    ]


def test_any_names_give_rows_or_a_refusal_and_stay_in_the_folder(course):
    pieces = ["_", "/", "1", "9" * 30, "..", ".", "\\", "LATE", "anon_", " - ", "a@b.c", "con"]
    pieces += ["김", "\n", '"><blink>', "=", "\x1b[2J"]
    pieces += ["_assignsubmission_file", "_attempt_2027-01-01-00-00-00", "submission_1", "_1_2_"]
    pieces += ["1-2 - A - May 2027", "_text.html", "submission_metadata.yml", ".zip", "x" * 300]
    chance, saved = random.Random(0), 0
    for i in range(40):
        names = ["".join(chance.choices(pieces, k=chance.randint(1, 6))) for _ in range(3)]
        try:
            book = course.book(dict.fromkeys(names, ""), confined=False)
        except ValueError:
            continue
        book.save(f"out/{i}")
        saved += len(dd.Gradebook.open(f"out/{i}").rows) == len(book.rows) > 0
        for page in (course.out / str(i)).rglob("*.html"):
            assert not re.search("<blink|\x1b", page.read_text("utf-8"))
        cells = [cell for row in table(course.out / str(i)) for cell in row.values()]
        assert not [cell for cell in cells if cell.startswith("=")]
    assert (saved > 20, sorted(os.listdir())) == (True, ["book.zip", "cases", "out"])


def test_a_name_in_an_error_cannot_steer_the_terminal(course):
    path = course.download("a.zip", {f"\x1b[2J/{name}.py": "" for name in ("a", "b", "main")})
    assert "ambiguous: \\x1b[2J could" in course.grade(path, status=2)


def test_a_damaged_zip_gives_rows_or_a_refusal(tmp_path):
    files = {"submission_11/a.zip": zipped({"김.pdf": ""}), "submission_metadata.yml": METADATA}
    chance, outcomes = random.Random(0), set()
    for _ in range(150):
        content = bytearray(zipped(files, compression=chance.choice([0, zipfile.ZIP_DEFLATED])))
        for _ in range(2):
            content[chance.randrange(len(content))] = chance.choice([0, 1, 8, 0x80, 0xFF])
        (tmp_path / "a.zip").write_bytes(content)
        try:
            rows = grade(tmp_path / "a.zip", confined=False)
            assert not [row for row in rows if "no fault" in row["notes"]]
            outcomes.add("rows")
        except ValueError as error:
            outcomes.add(error.args[0].key and "refused")
    assert outcomes == {"rows", "refused"}


def test_a_student_without_one_usable_source_is_told_why(download):
    files = {
        "empty/.DS_Store": "",
        "essay.pdf": "",
        "two/a.py": "print(1)",
        "two/b.py": "print(2)",
        "huge.py": "#" * (2**20 + 1),
        "broken.ipynb": "{",
        "damaged.zip": "PK",
        "packed.zip": zipped({"hw/x.py": RIGHT, "__MACOSX/hw/._x.py": ""}),
        "bomb.zip": zipped({"x.py": "#" * 2**26}, compression=zipfile.ZIP_DEFLATED),
        "repo/x.py": RIGHT,
        "repo/.dicedragon.json": "{}",
        "repo/.ipynb_checkpoints/x-checkpoint.py": RIGHT,
    }
    rows = {row["student"]: row for row in grade(download(files))}
    assert [rows.pop(name)["verdict"] for name in ("packed", "repo")] == ["AC", "AC"]
    reasons = {
        "empty": "no source file",
        "essay": "only essay.pdf",
        "two": "several files could be the solution, and none solves dragon: a.py, b.py",
        "huge": "limit of 1 MB",
        "bomb": "limit of 1 MB",
        "broken": "not a notebook",
        "damaged": "zip that can be opened",
    }
    assert rows.keys() == reasons.keys()
    for name, row in rows.items():
        assert (row["verdict"], row["score"], reasons[name] in row["notes"]) == ("SKIP", None, True)


@posix_only
def test_links_and_pipes_in_a_folder_are_not_followed(tmp_path):
    outside = programs.write(tmp_path, "outside/x.py", RIGHT)
    folder = tmp_path / "class"
    (folder / "b").mkdir(parents=True)
    (folder / "a.py").symlink_to(outside)
    (folder / "b" / "src").symlink_to(outside.parent)
    os.mkfifo(folder / "c.py")
    assert [(row["student"], row["verdict"]) for row in grade(folder)] == [
        (name, "SKIP") for name in "abc"
    ]


def test_links_and_paths_that_lead_out_of_a_zip_are_not_followed(tmp_path):
    link = zipfile.ZipInfo("a/x.py")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    files = {link: "../c/x.py", "b/../c/x.py": RIGHT, "c\\x.py": RIGHT}
    rows = grade(programs.write(tmp_path, "class.zip", zipped(files)))
    assert [row["verdict"] for row in rows] == ["SKIP", "SKIP", "AC"]
    assert ("a link" in rows[0]["notes"], "leads out" in rows[1]["notes"]) == (True, True)
    assert os.listdir(tmp_path) == ["class.zip"]


def zipped_in(encoding, names):
    """A zip of a right program for each name, which does not say how the names are encoded."""
    placeholders = {name: "wxyz"[i] * len(name.encode(encoding)) for i, name in enumerate(names)}
    content = zipped({f"{placeholder}.py": RIGHT for placeholder in placeholders.values()})
    for name, placeholder in placeholders.items():
        content = content.replace(f"{placeholder}.py".encode(), f"{name}.py".encode(encoding))
    return content


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp949", ["김민수", "박", "이서연", "황철"]),
        ("utf-8", ["Conceição", "Müller"]),
        ("utf-8", ["김민수", "박", "이서연"]),
        ("cp1252", ["José", "Müller"]),
    ],
)
def test_names_survive_a_zip_that_does_not_say_its_encoding(tmp_path, encoding, names):
    rows = grade(programs.write(tmp_path, "c.zip", zipped_in(encoding, names)))
    assert [row["student"] for row in rows] == names


@pytest.mark.parametrize(
    ("encoding", "names"),
    [("cp949", ["황철"]), ("cp437", ["Müller"]), ("cp850", ["Müller", "Søren", "Weiß"])],
)
def test_work_whose_name_is_garbled_is_still_graded(tmp_path, encoding, names):
    rows = grade(programs.write(tmp_path, "c.zip", zipped_in(encoding, names)))
    assert [row["verdict"] for row in rows] == ["AC"] * len(names)


def test_files_whose_names_differ_only_as_nfc_and_nfd_are_both_graded(course):
    composed, decomposed = "김.py", unicodedata.normalize("NFD", "김.py")
    for order in (1, -1):
        files = dict([(composed, "print("), (decomposed, programs.PYTHON)][::order])
        rows = course.book(files).rows
        assert [(row["student"], row["verdict"]) for row in rows] == [
            ("김", "CE"),
            ("김 (2)", "AC"),
        ]
        rows = course.book(
            {f"kim/{name}": text for name, text in files.items()}, layout="folders"
        ).rows
        assert [row["verdict"] for row in rows] == ["AC"]


@pytest.mark.parametrize("ending", ["tar", "tgz", "tar.gz"])
def test_a_students_tar_is_opened_as_a_zip_is(course, ending):
    files = {"./hw/main.py": "import 커브", "./hw/커브.py": programs.PYTHON, "./hw/._main.py": ""}
    archive = tarred(files, is_compressed=ending != "tar")
    for name, student in [("ann@x.edu_1_handin", "ann@x.edu"), ("kim", "kim")]:
        (row,) = course.book({f"{name}.{ending}": archive}).rows
        assert (row["student"], row["verdict"]) == (student, "AC")


def test_a_tar_that_is_damaged_too_large_or_leads_out_is_not_graded(course):
    link = tarfile.TarInfo("x.py")
    link.type, link.linkname = tarfile.SYMTYPE, "cases/0.in"
    reasons = {
        "link.tar": (tarred({link: ""}), "a link"),
        "out.tar": (tarred({"../x.py": RIGHT}), "leads out"),
        "bomb.tgz": (gzip.compress(bytes(2**26 + 1), 1), "limit of 64 MB"),
        "cut.tgz": (tarred({"x.py": RIGHT}, is_compressed=True)[:-30], "not a tar"),
        "text.tar": (RIGHT, "not a tar"),
    }
    rows = course.book({name: content for name, (content, _) in reasons.items()}).rows
    for row, name in zip(rows, sorted(reasons), strict=True):
        assert (row["score"], reasons[name][1] in row["notes"]) == (None, True), row


def test_a_mangled_tar_is_never_taken_for_a_fault_of_ours(course):
    whole, chance, files = tarred({"김/a.pdf": "x", "b" * 120 + ".pdf": ""}), random.Random(0), {}
    for number in range(200):
        content = bytearray(whole)
        header = 512 * chance.choice([0, 1, 2, 4, 5, 6])
        content[header + chance.randrange(160)] = chance.choice(b"\0 -017LSx\x80\xff")
        # The checksum is mended, or `tarfile` would look no further.
        content[header + 148 : header + 156] = b" " * 8
        content[header + 148 : header + 156] = b"%06o\0 " % sum(content[header : header + 512])
        files[f"s{number}.tar"] = bytes(content)
    notes = [row["notes"] for row in course.book(files).rows]
    assert not [note for note in notes if "no fault" in note]
    assert {"not a tar" in note for note in notes} == {True, False}


def test_an_archive_is_opened_beside_the_other_problems_source(course):
    files = {
        "kim/dice.py": programs.DICE,
        "kim/hw.zip": zipped({"a.py": programs.PYTHON}),
        "lee/main.py": programs.DICE,
        "lee/dragon.tar": tarred({"a.py": programs.PYTHON}),
        "yoo/dragon.py": "print(",
        "yoo/backup.zip": zipped({"dragon.py": programs.PYTHON}),
    }
    assert [row["verdict"] for row in course.book(files).rows] == ["AC", "AC", "CE"]


def test_a_gradescope_submitter_with_no_files_gets_a_row(download):
    rows = grade(download({"submission_metadata.yml": METADATA, "submission_12/x.py": RIGHT}))
    assert [row["verdict"] for row in rows] == ["SKIP", "AC", "SKIP"]


def test_a_download_that_is_none_is_explained(tmp_path):
    with pytest.raises(ValueError, match="no submissions"):
        grade(tmp_path)
    with pytest.raises(ValueError, match="not a folder or a zip"):
        grade(programs.write(tmp_path, "a.py", RIGHT))
