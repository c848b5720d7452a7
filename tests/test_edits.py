"""The edits that a fix is chosen from, and the syntax trees under them."""

import random

import pytest
from learners import DRAGON, spoiled

from dicedragon._native import repair, syntax


@pytest.mark.parametrize(
    ("language", "right", "wrong"),
    [
        ("python", "range(100)", "range(1, 100)"),
        ("python", "[[0] * 101 for _ in range(101)]", "[[0] * 101] * 101"),
        ("python", "turns[::-1]", "turns"),
        ("python", "turns = [d]", "turns = []"),
        ("python", "(t + 1) % 4", "t + 1 % 4"),
        ("python", "\nprint(count)", "\n    print(count)"),
        ("python", "\n        grid[y][x] = 1", "\n    grid[y][x] = 1"),
        ("python", "\n        y += dy[t]", ""),
        ("python", "g):\n", "g):\n        print('turns', turns)\n"),
        ("python", "[0, -1, 0, 1]", "[0, 1, 0, -1]"),
        ("python", " and grid[i + 1][j + 1]", ""),
        ("python", "grid[i][j + 1] and", "grid[i + 1][j] and"),
        ("python", "range(int(input()))", "range(1, int(input()))"),
        ("c", "turns[1024]", "turns[1000]"),
        ("c", "dy[turns[i]]", "dx[turns[i]]"),
        ("cpp", "for (int i = size - 1", "for (size_t i = size - 1"),
        (
            "java",
            "= 0; i < 100; i++)\n      for (int j = 0",
            "= 1; i < 100; i++)\n      for (int j = 1",
        ),
        ("javascript", "const t of turns", "const t in turns"),
        ("c", "i = size - 1; i >= 0", "i = size - 1; i > 0"),
        ("c", "\t\tgrid[y][x] = 1;\n\t\tfor", "\t\tfor"),
        ("cpp", "\t\tturns[0] = d;\n", ""),
        ("cpp", "grid[i + 1][j + 1]", "grid[i + 1][j]"),
        ("java", "x = in.nextInt(), y =", "y = in.nextInt(), x ="),
        ("java", "      turns.add(d);\n", ""),
        ("java", "i = turns.size() - 1; i >= 0; i--", "i = 0; i < turns.size(); i++"),
        ("javascript", ".map(Number)", ""),
        ("javascript", "[...turns].reverse()", "turns.reverse()"),
        ("javascript", "fill().map(() => Array(101).fill(0))", "fill(Array(101).fill(0))"),
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_likely_edit_undoes_a_common_slip_byte_for_byte(language, right, wrong, newline):
    text = spoiled(DRAGON[language], (right, wrong)).replace("\n", newline)
    assert DRAGON[language].replace("\n", newline) in repair.edited(language, text, 250)


@pytest.mark.parametrize("language", DRAGON)
def test_broken_sources_are_edited_without_a_panic(language):
    rng = random.Random(language)
    pieces = [*"(){}[];:,\n\t\"'#\\", "\r", "//", "/*", "한", "else", "if", "\0", "-1"]
    for _ in range(12):
        text = DRAGON[language]
        for _ in range(rng.randrange(1, 8)):
            at = rng.randrange(len(text))
            text = text[:at] + rng.choice(pieces) + text[at + rng.choice([0, 1, 9, 60]) :]
        assert text not in repair.edited(language, text, 3000)
        assert len(syntax.without_comments(language, text)) == len(text)
        assert syntax.fingerprint(language, text)


@pytest.mark.parametrize("language", DRAGON)
@pytest.mark.parametrize(("opening", "closing"), ["()", ("1+", "")])
def test_deep_nesting_is_left_alone(language, opening, closing):
    text = f"x = {opening * 20_000}1{closing * 20_000};"
    assert len(repair.edited(language, text, 5)) <= 5
    assert syntax.without_comments(language, text) == text


@pytest.mark.parametrize(
    ("language", "body"),
    [("c", "goto end;"), ("java", "assert i < n;"), ("javascript", "throw i;"), ("cpp", "l: n++;")],
)
def test_a_loop_may_hold_any_kind_of_statement(language, body):
    loop = "for (i = 0; i < n; i++) " + body
    text = "class A { void f() { %s } }" if language == "java" else "void f() { %s }"
    text = "%s" if language == "javascript" else text
    assert text % loop.replace("i < n;", "i <= n;", 1) in repair.edited(language, text % loop, 99)


def test_a_list_past_the_limit_is_left_alone():
    assert repair.edited("python", f"a = {[1] * 20}\nprint(a[0])\n", 1)
    assert not repair.edited("python", f"a = {[1] * 2501}\nprint(a[0])\n", 1)


def test_comments_become_spaces():
    text = 'int a; // 한\r\n/* b\n */ char *c = "// d";'
    assert syntax.without_comments("c", text) == 'int a;     \r\n    \n    char *c = "// d";'
    assert syntax.without_comments("cobol", text) == text


def test_a_fingerprint_ignores_names_comments_and_layout_but_nothing_else():
    def mark(text):
        return syntax.fingerprint("python", text)

    original = "a = 1\nif a:\n    print(min(a, 2))\nprint(a)\n"
    assert mark("best=1 # mine\n\nif best:\n\tprint( min(best,2) )\nprint(best)") == mark(original)
    assert mark(original.replace("min", "max")) != mark(original)
    assert mark(original.replace("\nprint", "\n    print")) != mark(original)
