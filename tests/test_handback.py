"""From a platform's download to files that keep the rules of its importers."""

import io
import json
import random
import re
import tarfile
import zipfile

import programs
import pytest
from classroom import BROKEN, CASES, HALF, RIGHT, tarred, zipped
from classroom import course as course
from importers import attach_in_canvas, attach_in_moodle, upload_to_canvas, upload_to_moodle

import dicedragon as dd

pytestmark = pytest.mark.usefixtures("no_inquiry")

CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Quiz (70),Dragon curves (71),Current Score
    Points Possible,,,,,5.00,10.00,(read only)
"Kim, Minsu",1,007,kim,A,4.50,,90
"Kim, Minsu",2,008,kim2,A,3.00,1.00,60
"Lee, 서연",3,009,lee,A,,,
"Park, J",4,010,park,B,EX,7.00,70
"Absent, A",5,011,absent,B,1.00,2.00,20
"Ill, I",6,012,ill,B,1.00,EX,20
"Other, O",7,013,other,C,1.00,N/A,20
"""
MOODLE = {
    "en": "Identifier,Full name,Email address,Status,Grade,Maximum grade,Grade can be changed,"
    "Last modified (submission),Last modified (grade),Feedback comments\n"
    "Participant 501,Kim_M,k@x.edu,Submitted for grading,,20.00,Yes,1 March 2027,-,\n"
    "Participant 502,Lee,l@x.edu,Submitted for grading - 2 hours late,,20.00,Yes,2 March 2027,-,\n"
    'Participant 503,Absent,a@x.edu,No submission,3.50,20.00,Yes,-,3 March 2027,"two\nlines"\n'
    "Participant 504,Yoo,y@x.edu,Submitted for grading - Graded,7.00,20.00,No,1 March 2027,-,\n",
    "ko": "식별자,이름,상태,성적,최대 성적,성적 변경 가능,마지막 수정됨(성적),피드백 덧글\n"
    "참가자501,김_민수,채점을 위해 제출되었습니다.,,20.00,예,-,\n"
    "참가자502,이서연,채점을 위해 제출되었습니다. - 2 시간 늦음,,20.00,예,-,\n"
    '참가자503,결석,제출이 없습니다.,3.50,20.00,예,2027년 3월 3일,"two\nlines"\n'
    "참가자504,유,채점을 위해 제출되었습니다.,7.00,20.00,아니오,-,\n",
    "de": "ID,Vollständiger Name,Matrikelnummer,Status,Bewertung,Bestwertung,Änderbar,"
    "Zuletzt geändert (Abgabe),Texteingabe online,Zuletzt geändert (Bewertung),Kommentar\n"
    'Teilnehmer/in501,Kim,2026001,Abgegeben,,"20,00",Ja,1. März 2027,7,-,\n'
    'Teilnehmer/in502,Lee,2026002,Abgegeben - 2 Stunden zu spät,,"20,00",Ja,2. März 2027,,-,\n'
    'Teilnehmer/in503,Fehlt,2026003,Keine Abgabe,"3,50","20,00",Ja,-,,3. März 2027,Gut\n'
    'Teilnehmer/in504,Yoo,2026004,Abgegeben,"7,00","20,00",Nein,1. März 2027,,-,\n',
}
"""Worksheets in Moodle's order of columns. No title is looked for, so their words are made up."""
TITLES = {
    "en": ("Identifier", "Grade", "Last modified (grade)"),
    "ko": ("식별자", "성적", "마지막 수정됨(성적)"),
    "de": ("ID", "Bewertung", "Zuletzt geändert (Bewertung)"),
}


def write_sheet(course, text):
    return programs.write(course.root, "sheet.csv", text)


def test_a_canvas_zip_becomes_a_sheet_and_feedback_that_canvas_takes(course):
    notebook = json.dumps({"cells": [{"cell_type": "code", "source": RIGHT}]})
    files = {
        "kimminsu_1_900_notes.pdf": "",
        "kimminsu_1_901_hw_2_1.py": HALF,
        "kimminsu_LATE_2_902_hw.ipynb": notebook,
        "lee서연_LATE_3_903_hw.zip": zipped({"hw.py": BROKEN}),
        "parkj_4_904_essay.pdf": "",
        "illi_6_text.html": f"<p>{RIGHT}</p>",
        "othero_7_906_hw.py": RIGHT,
        "absenta_77_905_hw.py": RIGHT,
    }
    course.grade(course.download("submissions.zip", files), "--partial")
    with open("out/corrections.csv", "a", encoding="utf-8") as corrections:
        corrections.write(",3,0.3,A slip of the pen\n")
    (course.root / "sheet.csv").write_text(CANVAS, "utf-8")
    command = ["handback", "out", "--sheet", "sheet.csv", "--late-penalty", 25, "-o", "back"]
    assert '"Quiz (70)", "Dragon curves (71)"' in course.run(*command, status=2)
    printed = course.run(*command, "--column", "dragon curves")

    marks = {"1": "5", "2": "7.5", "3": "3"}
    assert upload_to_canvas("back") == {(id, "Dragon curves (71)"): marks[id] for id in marks}
    for line in [
        "alone (1): Absent, A (5)",
        "sheet (1): absenta (77)",
        "(1): Park, J (4)",
        "alone (2): Ill, I (6); Other, O (7)",
        "Kim, Minsu (2): 1 -> 7.5",
    ]:
        assert line in printed
    attached = attach_in_canvas("back")
    assert list(attached) == [("1", "901"), ("2", "902"), ("3", "903")]
    source, notebook, archive = attached.values()
    code, comments = source.decode().split("\n\n", 1)
    assert code == HALF.strip()
    assert all(line.startswith("#") for line in comments.splitlines())
    assert "5 of 10 points" in comments
    assert "late penalty of 25%" in json.loads(notebook)["cells"][0]["source"]
    assert b"A slip of the pen" in zipfile.ZipFile(io.BytesIO(archive)).read("feedback.html")


def test_canvas_gets_split_names_first_and_feedback_for_any_file(course):
    files = {"kim_1_8_my_linked.py": RIGHT, "lee_2_9_hw.tgz": tarred({"a.py": RIGHT}, True)}
    sheet = "\ufeffLastName,FirstName,ID,Section,Notes,HW (1)\nKim,M,1,A,x,\nLee,S,2,A,y,\n"
    course.book(files).handback(write_sheet(course, sheet), "back", points=5)
    assert upload_to_canvas("back") == {("1", "HW (1)"): "5", ("2", "HW (1)"): "5"}
    source, archive = attach_in_canvas("back").values()
    assert source.decode().startswith(RIGHT)
    with tarfile.open(fileobj=io.BytesIO(archive), mode="r:gz") as tar:
        assert tar.getnames() == ["feedback.html"]


def test_a_partial_mark_is_not_sent_where_canvas_would_take_it_for_complete(course):
    files = {"a_1_1_a.py": RIGHT, "b_2_2_a.py": HALF, "c_3_3_a.py": BROKEN}
    book = course.book(files, partial=True)
    sheet = "Student,ID,Section,HW (1)\nA,1,S,\nB,2,S,\nC,3,S,{}\n"
    done = book.handback(write_sheet(course, sheet.format("incomplete")), "back", points=10)
    assert (list(upload_to_canvas("back").values()), done.partial) == (["10", "0"], ["B (2)"])
    # Canvas may export such an assignment's cells as numbers, so the instructor is asked.
    done = book.handback(write_sheet(course, sheet.format("0.00")), "back", points=10)
    assert "1. Make sure that the assignment is not graded as complete" in str(done)


NEEDS_CARE = {
    "Main.java": r"""public class Main { public static void main(String[] a) {
        System.out.println("\\u000a oops C:\\users \\\\u000a"); } }""",
    "a.py": "# coding: cp949\nprint('틀린 답')\n".encode("cp949"),
    "a.c": '#include <stdio.h>\nint main() { puts("*/ \\\\"); }\n// The end \\',
    "a.js": r'console.log("x\u2028oops(")',
}


@pytest.mark.parametrize("name", NEEDS_CARE)
def test_the_source_that_canvas_hands_back_still_runs(course, name):
    programs.write(course.root, name, "")  # This skips the test if the language is missing.
    book = course.book({f"kim_1_9_{name}": NEEDS_CARE[name]}, locale="ko", sanitize=False)
    book.handback(write_sheet(course, CANVAS), "back", column="71")
    (returned,) = attach_in_canvas("back").values()
    assert "점수" in returned.decode("cp949" if name == "a.py" else "utf-8")
    path = programs.write(course.root, name, returned)
    assert dd.check("dragon", path, cases=CASES[:1], fix=False, sanitize=False).verdict == "WA"


@pytest.fixture
def moodle(course):
    students = ("Kim_501", "Lee_502", "Yoo_504")
    return course.book({f"{each}_assignsubmission_file/a.py": RIGHT for each in students})


@pytest.mark.parametrize("language", MOODLE)
def test_a_moodle_zip_becomes_a_worksheet_and_feedback_that_moodle_takes(course, moodle, language):
    moodle.save("out")
    sheet = write_sheet(course, MOODLE[language])
    done = dd.Gradebook.open("out").handback(sheet, "back", late_penalty=12.5)
    late_mark = "17,5" if language == "de" else "17.5"
    assert upload_to_moodle("back", TITLES[language]) == {"501": "20", "502": late_mark}
    counts = map(len, (done.filled, done.penalised, done.only_in_sheet, done.locked))
    assert list(counts) == [2, 1, 1, 1]
    pages = attach_in_moodle("back")
    assert (list(pages), "17.5 of 20 points" in pages["502"]) == (["501", "502"], True)


def test_a_sheet_that_excel_has_saved_again_gives_the_same(course, moodle):
    sheet = MOODLE["ko"]
    in_german = sheet.replace(",", ";").replace(".50", ",50")
    saved = [
        sheet.replace("\n참", "\r\n참").encode("cp949"),
        f"sep=;\n{in_german};;;;;;\n".encode("utf-8-sig"),
        sheet.replace(",", "\t").encode("utf-16"),
    ]
    for content in saved:
        moodle.handback(write_sheet(course, content), "back", points=5)
        assert upload_to_moodle("back", TITLES["ko"]) == {"501": "5", "502": "5"}


def test_commas_in_the_cells_of_a_sheet_with_semicolons_do_not_mislead(course, moodle):
    sheet = "Identifier;Status;Grade;Maximum grade;Sent;Last modified (grade)\n"
    for id, status in [(501, "Submitted"), (502, "Submitted \u2013 2 hours late")]:
        sheet += f"Participant {id};{status};;20,00;Monday, 1 March 2027, 9:00 AM;-\n"
    moodle.handback(write_sheet(course, sheet), "back", late_penalty=50)
    assert upload_to_moodle("back") == {"501": "20", "502": "10"}


def test_canvas_gets_its_own_order_of_columns_back(course):
    sheet = write_sheet(course, "HW (1),Section,SIS Login ID,ID,Student\n,A,kim,1,Kim\n")
    course.book({"kim_1_8_a.py": RIGHT}).handback(sheet, "back", points=5)
    assert upload_to_canvas("back") == {("1", "HW (1)"): "5"}


def test_marks_that_moodle_would_skip_are_refused(course, moodle):
    with pytest.raises(ValueError, match="at most 20"):
        moodle.handback(write_sheet(course, MOODLE["en"]), "back", points=25)
    on_a_scale = MOODLE["en"].replace("20.00", '"Poor\nGood"')
    with pytest.raises(ValueError, match="graded on a scale"):
        moodle.handback(write_sheet(course, on_a_scale), "back")


@pytest.mark.parametrize(
    "sheet", ["First name,Last name,ID number,Assignment: HW (Real)\nA,B,501,-\n", CANVAS]
)
def test_a_sheet_with_other_ids_is_refused_and_the_right_one_named(course, moodle, sheet):
    (course.root / "sheet.csv").write_text(sheet, "utf-8")
    with pytest.raises(ValueError, match=r"offline grading worksheet.*not the gradebook's export"):
        moodle.handback("sheet.csv", "back")
    assert not (course.root / "back").exists()


def test_a_moodle_groups_mark_goes_to_its_members_and_not_to_whoever_has_its_id(course):
    files = {"A team_501_assignsubmission_file/a.py": RIGHT}
    book = course.book(files | {"Default group_assignsubmission_file/a.py": BROKEN})
    sheet = "Identifier,Group,Grade,Maximum grade,Last modified (grade)\n" + "".join(
        f"Participant {501 + i},{group},,10,-\n"
        for i, group in enumerate(["Other", "A_team", "A_team", "Default group"])
    )
    (course.root / "sheet.csv").write_text(sheet)
    done = book.handback("sheet.csv", "back")
    assert upload_to_moodle("back") == {"502": "10", "503": "10", "504": "0"}
    # Some versions would give a folder numbered 502 to the group of that id.
    assert not (course.root / "back" / "feedback.zip").exists()
    assert "Attach each group's page by hand" in str(done)


def test_a_platform_that_takes_no_sheet_says_what_to_do(course):
    (course.root / "sheet.csv").write_text(CANVAS, "utf-8")
    advice = {
        "kim.py": "platform's own download",
        "anon_1_9_a.pdf": "SpeedGrader",
        "submission_1/a.pdf": "--format gradescope",
        "HW_kim_attempt_2027-03-01-10-00-00_a.pdf": "Grade Center",
        "1-5 - Kim - Mar 9, 2027 105 AM/a.pdf": "For Brightspace",
        "kim@example.org_1_a.pdf": "Bulk import",
    }
    for name, words in advice.items():
        with pytest.raises(ValueError, match=words):
            course.book({name: RIGHT}).handback("sheet.csv", "back")


def test_points_and_penalties_must_make_sense(course, moodle):
    for options in ({"points": 0}, {"points": float("nan")}, {"late_penalty": 101}):
        with pytest.raises(ValueError, match="but must be"):
            moodle.handback("sheet.csv", "back", **options)


def test_a_mangled_sheet_is_filled_or_refused(course, moodle):
    canvas, chance = course.book({"kim_1_9_a.py": RIGHT}), random.Random(0)
    outcomes = set()
    for _ in range(300):
        book, sheet = chance.choice([(moodle, chance.choice([*MOODLE.values()])), (canvas, CANVAS)])
        pieces = re.split(rb"([,\n])", sheet.encode())
        for _ in range(3):
            junk = [b"", b'"', b"\n", b",", b"\0", b"\xff", b"9" * 5000, b"nan", b"(1)", b";"]
            pieces[chance.randrange(len(pieces))] = chance.choice(junk)
        (course.root / "sheet.csv").write_bytes(b"".join(pieces))
        try:
            outcomes.add(bool(book.handback("sheet.csv", "back", column="71").filled))
        except ValueError as error:
            outcomes.add(bool(error.args[0].key) and "refused")
    assert outcomes >= {True, "refused"}
