"""Finding each student's source in a download."""

import io
import os
import shutil
import stat
import sys
import unicodedata
import zipfile

import programs
import pytest

import dicedragon as dd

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


def grade(path, **options):
    return dd.grade("dragon", path, cases=SAMPLE, confined=sys.platform == "linux", **options).rows


def zipped(files, **options):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", **options) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return content.getvalue()


@pytest.fixture(params=["folder", "zip", "zip of a folder"])
def download(request, tmp_path):
    def make(files):
        folder = tmp_path / "class"
        for name, text in files.items():
            programs.write(folder, name, text)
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


def test_a_student_without_one_usable_source_is_told_why(download):
    files = {
        "empty/.DS_Store": "",
        "essay.pdf": "",
        "two/a.py": RIGHT,
        "two/b.py": RIGHT,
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
        "two": "several files could be the solution, so none was graded: a.py, b.py",
        "huge": "limit of 1 MB",
        "bomb": "limit of 1 MB",
        "broken": "not a notebook",
        "damaged": "zip that can be opened",
    }
    assert rows.keys() == reasons.keys()
    for name, row in rows.items():
        assert (row["verdict"], row["score"], reasons[name] in row["notes"]) == ("SKIP", 0, True)


@pytest.mark.skipif(os.name == "nt", reason="needs links and named pipes")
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


@pytest.mark.parametrize("encoding", ["cp949", "utf-8"])
def test_hangul_names_survive_a_zip_that_does_not_say_its_encoding(tmp_path, encoding):
    names, placeholders = ["김민수", "박", "이서연"], {}
    for i, name in enumerate(names):
        placeholders[name] = "xyz"[i] * len(name.encode(encoding))
    content = zipped({f"{each}.py": RIGHT for each in placeholders.values()})
    for name, placeholder in placeholders.items():
        content = content.replace(f"{placeholder}.py".encode(), f"{name}.py".encode(encoding))
    assert [row["student"] for row in grade(programs.write(tmp_path, "c.zip", content))] == names


def test_a_gradescope_submitter_with_no_files_gets_a_row(download):
    rows = grade(download({"submission_metadata.yml": METADATA, "submission_12/x.py": RIGHT}))
    assert [row["verdict"] for row in rows] == ["SKIP", "AC", "SKIP"]


def test_a_download_that_is_none_is_explained(tmp_path):
    with pytest.raises(ValueError, match="no submissions"):
        grade(tmp_path)
    with pytest.raises(ValueError, match="not a folder or a zip"):
        grade(programs.write(tmp_path, "a.py", RIGHT))
