//! Adds the headers that a C++ program uses without including them.
//!
//! Visual Studio's and Apple's headers include one another more freely than GCC's, so such a program
//! builds on its author's machine and not on the judge.

use crate::repair::Patch;
use crate::syntax::Language;
use crate::syntax::tree::{Kind, Names, Tree};

/// The headers that are most often left out, each with the names that solutions take from it.
const HEADERS: &[(&str, &[&str])] = &[
    ("algorithm", &["sort", "reverse", "rotate", "find", "max_element", "min_element"]),
    ("array", &["array"]),
    ("climits", &["INT_MAX", "INT_MIN"]),
    ("cmath", &["pow", "sqrt", "floor", "ceil"]),
    ("cstdio", &["scanf", "printf", "freopen"]),
    ("cstring", &["memset", "memcpy", "strlen", "strcmp"]),
    ("deque", &["deque"]),
    ("tuple", &["tuple", "tie", "make_tuple"]),
    ("vector", &["vector"]),
];

/// Includes every header that is missing, if one of them is needed on the line of the error.
pub fn add_headers(tree: &Tree, error_line: usize) -> Vec<Patch> {
    if tree.language != Language::Cpp {
        return Vec::new();
    }
    let includes =
        || tree.root().find_all(Kind::Import).filter(|node| node.text().starts_with("#include"));
    let is_included = |header: &str| {
        // C's own name for `<cstdio>` is `<stdio.h>`.
        let c_name = header.strip_prefix('c').map(|name| format!("<{name}.h>"));
        let names = [Some(format!("<{header}>")), c_name];
        includes().any(|node| names.iter().flatten().any(|name| node.text().contains(name)))
    };
    let own_names = Names::of(tree);
    let lines_that_use = |names: &'static [&str]| {
        let uses = tree.nodes().filter(|node| node.is_leaf() && names.contains(&node.text()));
        uses.filter(|name| !own_names.is_own(name.text())).map(|name| name.line())
    };
    let is_missing = |(header, names): &&(&str, &'static [&str])| {
        !is_included(header) && lines_that_use(names).next().is_some()
    };
    let missing: Vec<_> = HEADERS.iter().filter(is_missing).collect();
    let explains_error =
        missing.iter().any(|(_, names)| lines_that_use(names).any(|line| line == error_line));
    let Some(first_include) = includes().next().filter(|_| explains_error) else {
        return Vec::new();
    };
    let lines = missing.iter().map(|(header, _)| format!("{}#include <{header}>", tree.newline()));
    vec![Patch::insert(tree.line_around(first_include.start()).end, lines.collect::<String>())]
}
