//! Tests of the texts that are proposed for a source that does not compile.

use super::*;

fn propose(language: Language, text: &str, error_line: usize) -> Vec<String> {
    propose_cleanups(language, text, Some(error_line)).into_iter().map(|step| step.text).collect()
}

#[test]
fn notes_are_commented_out_but_texts_and_names_in_hangul_are_not() {
    let code = "'''\n이것은 이미 글이다\n'''\n개수 = 1  # 세는 중\nprint('두 낱말', 개수)\n";
    let notes = format!("좌표를 잘 보자\n{code}  this one took me a very long time\n");
    let commented = format!("# 좌표를 잘 보자\n{code}  # this one took me a very long time\n");
    assert_eq!(propose(Language::Python, &notes, 1), [commented]);
    assert!(propose(Language::Python, code, 1).is_empty());
}

#[test]
fn a_row_of_dashes_is_commented_out() {
    let commented = "a = 1\n# ------\nb = 2\n";
    assert_eq!(propose(Language::Python, &commented.replace("# ", ""), 1), [commented]);
}

#[test]
fn an_address_and_a_pasted_sample_are_commented_out() {
    let commented = "// https://example.com/1\nint main() {\n}\n\n// 1\n// 3 3 0 1\n";
    assert_eq!(propose(Language::Cpp, &commented.replace("// ", ""), 1), [commented]);
}

#[test]
fn either_side_of_a_merge_conflict_is_kept() {
    let text = "a = 1\n<<<<<<< HEAD\nb = 2\n=======\nb = 3\n>>>>>>> main\nc = 4\n";
    let sides = ["a = 1\nb = 2\nc = 4\n", "a = 1\nb = 3\nc = 4\n"];
    assert_eq!(propose(Language::Python, text, 2)[..2], sides);
}

#[test]
fn an_import_is_removed_only_if_the_error_is_on_its_line() {
    let text = "#include \"stdafx.h\"\n#include <cstdio>\nint main() {}\n";
    assert_eq!(propose(Language::Cpp, text, 1), ["#include <cstdio>\nint main() {}\n"]);
    assert!(propose(Language::Cpp, text, 3).is_empty());
}

#[test]
fn a_program_that_is_switched_off_is_brought_back() {
    let program = "#include <a>\nint main() {\n}\n";
    assert_eq!(propose(Language::Cpp, &format!("/*{program}*/"), 9), [program]);
    assert_eq!(propose(Language::Cpp, "//#include <a>\n//int main() {\n//}\n", 9), [program]);
    let guarded = |value| format!("#if {value}\n{program}#endif\n");
    assert_eq!(propose(Language::Cpp, &guarded(0), 9), [guarded(1)]);
}

#[test]
fn every_line_of_a_commented_program_is_brought_back_but_not_its_notes() {
    let text = "// by me\n//enum Face {\n//  TOP, // 윗면 입니다\n//};\n// 여기서 시작\n//// old\n//int main() {}\n";
    let restored =
        "// by me\nenum Face {\n  TOP, // 윗면 입니다\n};\n// 여기서 시작\n// old\nint main() {}\n";
    assert_eq!(propose(Language::Cpp, text, 9), [restored]);
}

#[test]
fn headers_are_added_only_if_the_error_is_at_a_name_that_needs_one() {
    let code = "int main() {\n  memset(a, 0, 4);\n  int sort = pow(2, 3);\n  b = 1;\n}\n";
    let text = format!("#include <iostream>\n{code}");
    let mended = format!("#include <iostream>\n#include <cmath>\n#include <cstring>\n{code}");
    assert_eq!(propose(Language::Cpp, &text, 3), [mended]);
    assert!(propose(Language::Cpp, &text, 5).is_empty());
}

#[test]
fn either_of_two_programs_is_kept() {
    let (first, second) =
        ("#include <a>\nint main() { f(); }\n", "#include <b>\nint main() { g(); }\n");
    assert_eq!(propose(Language::Cpp, &format!("{first}{second}"), 4), [first, second]);
}
