//! Tests that the slips of a first course in C each have an early edit, written as a teacher would.

use crate::repair::NoAdditions;
use crate::repair::testing::edited_texts;
use crate::syntax::Language::{C, Python};

/// A first course's programs are short, so a search gets this far in its first three batches.
const EARLY: usize = 150;

/// Some code, and in it what is wrong and what is right.
type Slip = (&'static str, &'static str, &'static str);

fn assert_early_edit(wrong: &str, right: &str, answers: &[&str]) {
    let edited = edited_texts(C, wrong, &NoAdditions, answers);
    let rank = edited.iter().position(|text| text == right);
    assert!(rank.is_some_and(|rank| rank < EARLY), "rank {rank:?} for:\n{right}");
}

/// Checks slips in a `main` that has read `n`.
fn assert_mended_in_main(answers: &[&str], slips: &[Slip]) {
    for (code, wrong, right) in slips {
        let head = "int main() {\n  int n, i, j, a[9];\n  double x;\n  scanf(\"%d\", &n);\n  ";
        let mended = code.replacen(wrong, right, 1);
        assert_early_edit(
            &format!("{head}{code}\n}}\n"),
            &format!("{head}{mended}\n}}\n"),
            answers,
        );
    }
}

/// Checks slips in whole programs.
fn assert_mended(answers: &[&str], slips: &[Slip]) {
    for (code, wrong, right) in slips {
        assert_early_edit(code, &code.replacen(wrong, right, 1), answers);
    }
}

#[test]
fn messages_are_taken_from_the_answers() {
    let answers = ["Sum: 1.50", "Sum: 12.25", "Yes", "Yes", "No", "No", "Tie", "Tie"];
    let slips = [
        (r#"printf("sum = %f\n", x);"#, "sum = %f", "Sum: %.2f"),
        (r#"printf("%d is the sum", x);"#, "%d is the sum", "Sum: %.2f"),
        (r#"printf("%f: no", x);"#, r#"%f: no", x"#, r#"No""#),
        (r#"printf("sum %d", n);"#, "sum", "Sum:"),
        (
            r#"puts("x?"); scanf("%lf", &x); puts("yes");"#,
            r#"puts("x?"); scanf("%lf", &x); puts("y"#,
            r#"scanf("%lf", &x); puts("Y"#,
        ),
        (r#"printf("sum");"#, r#"sum""#, r#"Sum: %.2f", n"#),
        (
            r#"if (n) puts("YES"); else puts("NO");"#,
            r#"YES"); else puts("NO"#,
            r#"Yes"); else puts("No"#,
        ),
        (
            r#"if (n) puts("No"); else puts("Yes");"#,
            r#"No"); else puts("Yes"#,
            r#"Yes"); else puts("No"#,
        ),
        (
            r#"if (n > 9) puts("Yes"); else puts("No");"#,
            "else",
            r#"else if (n == 9) { puts("Tie"); } else"#,
        ),
    ];
    assert_mended_in_main(&answers, &slips);
}

#[test]
fn a_line_that_repeats_the_input_gets_each_of_its_values() {
    let answers = [2, 3, 4, 5, 6].map(|n| format!("{n} times {n} is {}", n * n));
    let slips = [
        (r#"printf("%d", n * n);"#, r#"%d", "#, r#"%d times %d is %d", n, n, "#),
        (r#"printf("%d times %d is %d", n, n * n);"#, "n, n", "n, n, n"),
        (r#"printf("%d x %d", n, n); printf(" is %d", n * n);"#, " x ", " times "),
    ];
    assert_mended_in_main(&answers.each_ref().map(String::as_str), &slips);
}

#[test]
fn numbers_are_printed_bare_and_separated_as_the_answers_are() {
    let rows = [
        (r#"printf("%d", n);"#, "%d", "%d "),
        (r#"printf("n is %d\n", n);"#, "n is ", ""),
        (r#"printf("n");"#, r#"n""#, r#"%d", n"#),
        (r#"printf("5");"#, r#"5""#, r#"%d", n"#),
        (r#"printf("%d", &n);"#, "&", ""),
        (r#"printf("%d", n);"#, ", n", ", n + 1"),
        (
            "for (i = 0; i < n; i++)\n    if (i) { putchar(35); }",
            "; }",
            "; } else {\n        printf(\" \");\n    }",
        ),
    ];
    assert_mended_in_main(&["1  2"], &rows);
    let column = [(r#"printf("%d", n);"#, "%d", r"%d\n"), (r#"printf("%d/n", n);"#, "/", r"\")];
    assert_mended_in_main(&["1\n2"], &column);
}

#[test]
fn a_wording_keeps_its_constants_but_never_gets_a_number_that_varies() {
    let answers = [1, 2, 3, 4, 5].map(|n| format!("Case 1: {n}.0"));
    let answers = answers.each_ref().map(String::as_str);
    let edited = edited_texts(Python, "print(f'case: {x}')", &NoAdditions, &answers);
    assert_eq!(edited[0], "print(f'Case 1: {x:.1f}')");
    assert!(!edited.iter().any(|text| text.contains(".0")));
}

#[test]
fn every_variable_is_read_rightly_and_in_time() {
    let slips = [
        (r#"scanf("%d,%lf", &n, &x);"#, "%d,", "%d "),
        (r#"scanf("%d %lf", n, x);"#, "n, x)", "&n, &x)"),
        (r#"scanf("%f", &x);"#, "%f", "%lf"),
        (r#"scanf("%.2lf", &x);"#, ".2", ""),
        (r#"scanf("%d", &i, &x);"#, "%d", "%d %lf"),
        (r#"scanf("%d%d%d", &i, &j, &n);"#, "&i, &j, &n", "&n, &i, &j"),
        ("n += i * j;", "n +=", "scanf(\"%d %d\", &i, &j);\n  n +="),
        ("n += a[0];", "n +=", "for (int i = 0; i < n; i++) scanf(\"%d\", &a[i]);\n  n +="),
        (
            "int m, twice = m * 2;\n  scanf(\"%d\", &m);",
            " = m * 2;\n  scanf(\"%d\", &m);",
            ";\n  scanf(\"%d\", &m);\n  twice = m * 2;",
        ),
    ];
    assert_mended_in_main(&[], &slips);
}

#[test]
fn types_and_formulas_are_mended() {
    let slips = [
        (
            r#"int m = n * n; printf("%d", m);"#,
            r#"int m = n * n; printf("%d"#,
            r#"long long m = n * n; printf("%lld"#,
        ),
        (
            r#"int m = x; printf("%d", m);"#,
            r#"int m = x; printf("%d"#,
            r#"double m = x; printf("%.1f"#,
        ),
        ("j = a[0]; a[0] = a[1]; a[1] = a[0];", "a[1] = a[0]", "a[1] = j"),
        ("x = 1 / 2 * x;", "1 /", "1.0 /"),
        ("x = n / 2;", "n / 2", "1.0 * n / 2"),
        ("x = x - 1 / n + 1;", "x - 1 / n + 1", "(x - 1) / (n + 1)"),
        ("if (x * x < n) i = 0;", "< n", "< n * n"),
        ("j = n * 2; x = n + 1;", "n + 1", "j + 1"),
    ];
    assert_mended_in_main(&["0.5", "1.5"], &slips);
    let distance = "double gap(double p, double q) { return p - q; }";
    let mended = format!("#include <math.h>\n{}", distance.replace("p - q", "fabs(p - q)"));
    assert_early_edit(distance, &mended, &[]);
}

#[test]
fn loops_are_mended() {
    let slips = [
        ("for (i = 0; i < n; i++); x += i;", "++);", "++)"),
        ("for (i = n; i > 0; i++) x += i;", "i++", "i--"),
        ("for (i = 0; i < 5; i++) x += i;", "5", "n"),
        ("for (i = 0; i++; i < n) x += i;", "i++; i < n", "i < n; i++"),
        ("for (i = 0; i < n; i++) for (j = 0; j < n; j++) x++;", "j = 0", "j = i"),
        ("for (i = 0; i < n; i++) for (j = 0; j < n; j++) x++;", "j < n", "j < n - i"),
        ("for (i = 1; i < n; i++) x += a[i];", "[i]", "[n - i]"),
        ("j = 0; for (i = 0; i < n; i++) if (a[i] > j) j = a[i];", "j = 0", "j = -2147483647"),
        ("while (n) while (i) if (j) { puts(s); break; } return 0;", "break", "return 0"),
    ];
    assert_mended_in_main(&[], &slips);
}

#[test]
fn conditions_are_mended() {
    let slips = [
        ("if (0 <= n <= 9) x++;", "n <= 9", "n && n <= 9"),
        ("if (n > i > j > 0) x++;", "i > j", "i && i > j && j"),
        ("if (0 < n && n < 9 || n > 20) x++;", "< n && n < 9 || n >", "<= n && n <= 9 || n >="),
        (
            "if (n > 0) x++; else if (j) j--; else if (n > 9) x--;",
            "(n > 0) x++; else if (j) j--; else if (n > 9) x--;",
            "(n > 9) x--; else if (n > 0) x++; else if (j) j--;",
        ),
        ("if (n >= '1') x++;", "1", "0"),
        ("if (n == 5) x++;", "5", "5 || n == 0"),
        ("if (n > 5 || j) x++;", "n > 5 || j", "(n > 5 || j) && n != 1"),
        ("if (n > 5) x++; if (j) x--;", "(j)", "(j && n <= 5)"),
        ("while (a[i]) i++;", "a[i]", "i < n && a[i]"),
        ("for (i = 0;;) for (j = 0;;) if (a[i] == a[j]) x++;", "a[j]", "a[j] && i != j"),
        ("if (n % i == 0) x++;", "if", "if (n < 2) {\n      n = 2;\n  }\n  if"),
    ];
    assert_mended_in_main(&[], &slips);
}

#[test]
fn an_array_of_variable_size_is_never_given_first_values() {
    let zeroes = |size: &str| {
        let text = format!("int f(int n) {{ int a[{size}]; return a[0]; }}");
        edited_texts(C, &text, &NoAdditions, &[]).iter().any(|edited| edited.contains("{0}"))
    };
    assert!(zeroes("9") && !zeroes("n + 1"));
}

#[test]
fn functions_are_mended() {
    let slips = [
        ("int f(int n) { if (n < 1) return 1; f(n - 1); }", "f(n -", "return f(n -"),
        ("int f(int a[]) { return a[0]; } int g(int b[]) { return f(b[9]); }", "b[9]", "b"),
        (
            "int odd(int n) {\n  if (n % 2) return (1);\n}",
            "  if",
            "  if (n < 2) {\n      return 1;\n  }\n  if",
        ),
    ];
    assert_mended(&[], &slips);
}
