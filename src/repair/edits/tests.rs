//! Tests of the general edits as a whole: that each slip has its edit, early and byte for byte.

use crate::repair::NoAdditions;
use crate::repair::testing::{edited_texts, garbled};
use crate::syntax::Language::{self, C, Cpp, Java, JavaScript, Python};
use crate::syntax::tree::{fingerprint, without_comments};

const PYTHON: &str = "\
grid = [[0] * 101 for _ in range(101)]
dx, dy = [1, 0, -1, 0], [0, -1, 0, 1]
for _ in range(int(input())):
    x, y, d = map(int, input().split())
    turns = [d]
    turns += [(t + 1) % 4 for t in turns[::-1]]
    grid[y][x] = 1
    for t in turns:
        x += dx[t]
        y += dy[t]
        grid[y][x] = 1
count = 0
for i in range(100):
    count += grid[i][i]
print(count)
";

const C_FAMILY: &str = "\
#include <stdio.h>
int grid[101][101], turns[1024];
int dx[] = {1, 0, -1, 0}, dy[] = {0, -1, 0, 1};
int main(void) {
\tint x, y, d, size = 1;
\tscanf(\"%d %d %d\", &x, &y, &d);
\tturns[0] = d;
\tfor (int i = size - 1; i >= 0; i--) turns[size++] = turns[i] + 1;
\tgrid[y][x] = 1;
\tfor (int i = 0; i < size; i++) {
\t\tx += dx[turns[i]];
\t\ty += dy[turns[i]];
\t\tgrid[y][x] = 1;
\t}
\tprintf(\"%d\\n\", grid[0][0]);
}
";

const JAVA: &str = "\
public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int x = in.nextInt(), y = in.nextInt(), d = in.nextInt(), count = 0;
    List<Integer> turns = new ArrayList<>();
    turns.add(d);
    for (int i = turns.size() - 1; i >= 0; i--) turns.add(turns.get(i) + 1);
    for (int i = 0; i < 100; i++)
      for (int j = 0; j < 100; j++)
        if (i < x && j < y) count++;
    System.out.println(count);
  }
}
";

const JAVASCRIPT: &str = "\
const line = require('fs').readFileSync(0, 'utf8');
const grid = Array(101).fill().map(() => Array(101).fill(0));
const turns = line.split(' ').map(Number);
for (const t of [...turns].reverse()) turns.push(t + 1);
console.log(grid[turns[0]][turns[1]]);
";

fn right_program(language: Language) -> &'static str {
    match language {
        Python => PYTHON,
        C | Cpp => C_FAMILY,
        Java => JAVA,
        JavaScript => JAVASCRIPT,
    }
}

/// A search tries about this many edits in its first few batches.
const EARLY: usize = 250;

fn is_early_edit(language: Language, wrong: &str, right: &str) -> bool {
    edited_texts(language, wrong, &NoAdditions, &[]).iter().take(EARLY).any(|text| text == right)
}

#[test]
fn an_early_edit_undoes_a_common_slip_byte_for_byte() {
    let slips = [
        (Python, "range(100)", "range(1, 100)"),
        (Python, "[[0] * 101 for _ in range(101)]", "[[0] * 101] * 101"),
        (Python, "turns[::-1]", "turns"),
        (Python, "turns = [d]", "turns = []"),
        (Python, "(t + 1) % 4", "t + 1 % 4"),
        (Python, "\nprint(count)", "\n    print(count)"),
        (Python, "\n        grid[y][x] = 1", "\n    grid[y][x] = 1"),
        (Python, "\n        y += dy[t]", ""),
        (Python, "[d]\n", "[d]\n    print('turns', turns)\n"),
        (Python, "[0, -1, 0, 1]", "[0, 1, 0, -1]"),
        (Python, "range(int(input()))", "range(1, int(input()))"),
        (C, "turns[1024]", "turns[1000]"),
        (C, "dy[turns[i]]", "dx[turns[i]]"),
        (C, "i >= 0", "i > 0"),
        (C, "\tgrid[y][x] = 1;\n\tfor", "\tfor"),
        (Cpp, "int i = size - 1", "size_t i = size - 1"),
        (Cpp, "\tturns[0] = d;\n", ""),
        (Java, "0; i < 100; i++)\n      for (int j = 0", "1; i < 100; i++)\n      for (int j = 1"),
        (Java, "x = in.nextInt(), y =", "y = in.nextInt(), x ="),
        (Java, "    turns.add(d);\n", ""),
        (Java, "i = turns.size() - 1; i >= 0; i--", "i = 0; i < turns.size(); i++"),
        (JavaScript, "const t of", "const t in"),
        (JavaScript, ".map(Number)", ""),
        (JavaScript, "[...turns].reverse()", "turns.reverse()"),
        (JavaScript, "fill().map(() => Array(101).fill(0))", "fill(Array(101).fill(0))"),
    ];
    for (language, right, wrong) in slips {
        let program = right_program(language);
        assert!(program.contains(right));
        for newline in ["\n", "\r\n"] {
            let spoiled = program.replacen(right, wrong, 1).replace('\n', newline);
            let is_undone = is_early_edit(language, &spoiled, &program.replace('\n', newline));
            assert!(is_undone, "{wrong:?} for {right:?} in {language:?}");
        }
    }
}

#[test]
fn an_early_edit_ends_a_mix_up_of_scopes() {
    let counter = "count = 0\ndef add():\n    global count\n    count = count + 1\nadd()\n";
    let size =
        "int n;\nint twice() { return 2 * n; }\nint main() {\n  n = 3;\n  return twice();\n}\n";
    let loops = "int main() {\n  int i;\n  for (i = 0; i < 3; i++)\n    for (int i = 0; i < 4; i++) f(i);\n}\n";
    assert!(is_early_edit(Python, &counter.replace("    global count\n", ""), counter));
    assert!(is_early_edit(C, &size.replace("  n = 3", "  int n = 3"), size));
    assert!(is_early_edit(C, &loops.replace("(int i", "(i"), loops));
}

#[test]
fn a_loop_that_never_reaches_the_end_of_its_list_is_mended_first() {
    let endless = "\
const turns = [0];
for (let i = 0; i < turns.length; i++) {
  turns.push(turns[i] + 1);
}
";
    let edited = edited_texts(JavaScript, endless, &NoAdditions, &[]);
    assert!(edited.iter().take(3).any(|text| text.contains("i < length; i++")));
}

#[test]
fn one_edit_tests_the_bounds_first_in_every_copy_of_a_condition() {
    let copies = |first: &str, second: &str| {
        format!("if {first}:\n    print(1)\nif {second}:\n    print(2)\n")
    };
    let wrong = copies("row[x] and x < 9", "row[y] and y < 9");
    assert!(is_early_edit(Python, &wrong, &copies("x < 9 and row[x]", "y < 9 and row[y]")));
}

#[test]
fn a_discarded_result_is_kept_in_the_element_that_it_is_made_from() {
    let right = "row = [0, 0]\nrow[1] = row[1] + 1\nprint(row)\n";
    assert!(is_early_edit(Python, &right.replace("row[1] = ", ""), right));
}

#[test]
fn a_java_program_that_has_a_main_gets_no_other() {
    let with_helper =
        JAVA.replace("Main {", &format!("Main {{ void f() {{{}}}", "int a;".repeat(99)));
    let edited = edited_texts(Java, &with_helper, &NoAdditions, &[]);
    assert!(edited.iter().all(|text| text.matches("void main").count() <= 1));
}

#[test]
fn a_searched_list_of_points_becomes_a_set_of_tuples() {
    let slow = "seen = [[1, 2]]\nfor i in range(9):\n    if[i, 2] in seen:\n        print(i)\n";
    let quick =
        slow.replace("for", "seen = set(map(tuple, seen))\nfor").replace("[i, 2]", " (i, 2)");
    assert!(is_early_edit(Python, slow, &quick));
}

#[test]
fn one_edit_puts_the_tables_of_steps_in_another_order() {
    let clockwise_from_north =
        PYTHON.replace("[1, 0, -1, 0], [0, -1, 0, 1]", "[0, 1, 0, -1], [-1, 0, 1, 0]");
    let edited = edited_texts(Python, &clockwise_from_north, &NoAdditions, &[]);
    assert!(edited.contains(&PYTHON.to_owned()));
}

#[test]
fn broken_sources_are_edited_without_a_panic() {
    for language in Language::ALL {
        for text in garbled(right_program(language), 60) {
            assert!(
                !edited_texts(language, &text, &NoAdditions, &["a 1.5", "a 2.5"]).contains(&text)
            );
            assert_eq!(
                without_comments(language.name(), &text).chars().count(),
                text.chars().count()
            );
            assert!(!fingerprint(language.name(), &text).is_empty());
        }
    }
}

#[test]
fn a_loop_may_hold_any_kind_of_statement() {
    let programs = [
        (C, "void f() { for (i = 0; i < n; i++) goto end; }"),
        (Cpp, "void f() { for (i = 0; i < n; i++) label: n++; }"),
        (Java, "class A { void f() { for (i = 0; i < n; i++) assert n > 0; } }"),
        (JavaScript, "for (i = 0; i < n; i++) throw i;"),
    ];
    for (language, text) in programs {
        assert!(is_early_edit(language, text, &text.replace("i < n", "i <= n")), "{text}");
    }
}
