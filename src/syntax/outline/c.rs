//! The headers, macros, definitions and `main` of a C or C++ source.

use std::iter::successors;
use std::path::Path;
use tree_sitter::Node;

use super::Outline;
use super::tokens::{self, TokenKind};

/// A definition of `main` has fewer tokens than this before its opening brace.
const MAX_SIGNATURE_TOKENS: usize = 40;

/// The functions and global variables of a file, as a linker would see them.
#[derive(Default)]
pub struct Symbols<'o> {
    pub defined: Vec<&'o str>,
    /// The names that it only declares, once for each declaration.
    pub declared: Vec<&'o str>,
}

impl Outline {
    /// The paths in its `#include "…"` lines.
    pub fn own_headers(&self) -> Vec<&str> {
        let is_quoted = |&index: &usize| self.tokens[index].kind == TokenKind::StringPiece;
        self.header_indices().filter(is_quoted).map(|index| self.token_text(index)).collect()
    }

    /// The names in its `#include <…>` lines.
    pub fn system_headers(&self) -> Vec<&str> {
        self.header_indices().filter_map(|index| system_header(self.token_text(index))).collect()
    }

    /// The system headers that come before any code or macro which could change what they mean.
    /// The lines that only quiet Visual Studio's warnings change nothing.
    pub fn leading_headers(&self) -> Vec<&str> {
        let Some(root) = self.root() else { return Vec::new() };
        let mut headers = Vec::new();
        for node in root.named_children(&mut root.walk()) {
            let field = |name| self.field_text(node, name);
            match (node.kind(), system_header(field("path"))) {
                ("preproc_include", Some(header)) => headers.push(header),
                ("comment", _) => {}
                ("preproc_def", _) if field("name").starts_with("_CRT_") => {}
                ("preproc_call", _) if field("argument").starts_with("warning") => {}
                _ => break,
            }
        }
        headers
    }

    /// The names of the macros that it defines.
    pub fn macros(&self) -> Vec<&str> {
        self.directive_indices("define").map(|index| self.token_text(index + 1)).collect()
    }

    pub fn has_main(&self) -> bool {
        self.main_opening_brace().is_some()
    }

    /// The source as it must be inside a C++ namespace: without its system headers, which have to
    /// stay outside, and with a `return` at the end of `main`, which only the real one may omit.
    pub fn as_namespace_body(&self) -> String {
        let mut replacements = Vec::new();
        let is_system = |&index: &usize| system_header(self.token_text(index)).is_some();
        for index in self.header_indices().filter(is_system) {
            let (directive, header) = (&self.tokens[index - 1], &self.tokens[index]);
            replacements.push((directive.range.start..header.range.end, ""));
        }
        if let Some(closing) = self.main_opening_brace().and_then(|i| self.closing_brace(i)) {
            let start = self.tokens[closing].range.start;
            replacements.push((start..start, "; return 0;"));
        }
        self.replace(replacements)
    }

    /// Lists the functions and variables outside any function, but for those under `#if 0`.
    pub fn symbols(&self) -> Symbols<'_> {
        let mut symbols = Symbols::default();
        let Some(root) = self.root() else { return symbols };
        let is_outside_functions = |node: Node| {
            node.kind() != "function_definition"
                && tokens::end_of_disabled_code(node, &self.text) != Some(node.end_byte())
        };
        for node in tokens::descendants(root, is_outside_functions) {
            if !matches!(node.kind(), "function_definition" | "declaration" | "field_declaration") {
                continue;
            }
            let is_extern = node.child(0).is_some_and(|first| self.text_of(first) == "extern");
            for declarator in node.children_by_field_name("declarator", &mut node.walk()) {
                let layers: Vec<_> = successors(Some(declarator), inner_declarator).collect();
                let is_function = layers.iter().any(|layer| layer.kind() == "function_declarator");
                let name = layers.last().map_or("", |&innermost| self.text_of(innermost));
                if node.kind() == "function_definition" {
                    symbols.defined.push(name);
                } else if is_function || is_extern {
                    symbols.declared.push(name);
                } else if node.kind() == "declaration" {
                    symbols.defined.push(name);
                }
            }
        }
        symbols
    }

    /// Its own headers, each with the files of the same name that would define what it declares.
    pub(super) fn included_paths(&self) -> Vec<String> {
        let mut paths = Vec::new();
        for header in self.own_headers() {
            paths.push(header.to_owned());
            let extension = Path::new(header).extension().map_or(0, |letters| letters.len() + 1);
            let stem = header.get(..header.len() - extension).unwrap_or(header);
            paths.extend([".c", ".cpp", ".cc"].map(|ending| format!("{stem}{ending}")));
        }
        paths
    }

    /// Whether it includes a header that only C++ has. Those have no `.h`, except `bits/stdc++.h`.
    pub(super) fn has_cpp_header(&self) -> bool {
        self.system_headers().iter().any(|name| !name.ends_with(".h") || name.contains("++"))
    }

    /// The index of each directive of a kind. Spaces may follow the `#`.
    fn directive_indices(&self, directive: &str) -> impl Iterator<Item = usize> {
        (0..self.tokens.len()).filter(move |&index| {
            self.tokens[index].kind == TokenKind::Other
                && self.token_text(index).strip_prefix('#').map(str::trim_start) == Some(directive)
        })
    }

    /// The index of the token after each `#include`.
    fn header_indices(&self) -> impl Iterator<Item = usize> {
        self.directive_indices("include").map(|i| i + 1).filter(|&i| i < self.tokens.len())
    }

    /// The index of the token that opens the body of `main`.
    fn main_opening_brace(&self) -> Option<usize> {
        self.indices_of("main").filter(|&name| self.token_text(name + 1) == "(").find_map(|name| {
            let mut signature = name..name + MAX_SIGNATURE_TOKENS;
            let end = signature.find(|&index| matches!(self.token_text(index), "{" | "}" | ";"))?;
            (self.token_text(end) == "{").then_some(end)
        })
    }

    /// The index of the token that closes the brace at an index.
    fn closing_brace(&self, opening: usize) -> Option<usize> {
        let mut depth = 0;
        (opening..self.tokens.len()).find(|&index| {
            match (self.tokens[index].kind, self.token_text(index)) {
                (TokenKind::Other, "{") => depth += 1,
                (TokenKind::Other, "}") => depth -= 1,
                _ => {}
            }
            depth == 0
        })
    }
}

/// The name within `<…>`.
fn system_header(word: &str) -> Option<&str> {
    word.strip_prefix('<')?.strip_suffix('>')
}

/// The next layer on the way to a declared name: `*f(int)` holds `f(int)`, and `A::f` holds `f`.
pub(super) fn inner_declarator<'t>(declarator: &Node<'t>) -> Option<Node<'t>> {
    match declarator.kind() {
        "qualified_identifier" => declarator.child_by_field_name("name"),
        "reference_declarator" | "parenthesized_declarator" => declarator.named_child(0),
        _ => declarator.child_by_field_name("declarator"),
    }
}

#[cfg(test)]
mod tests {
    use crate::syntax::{Language, Outline};

    fn outline(text: &str) -> Outline {
        Outline::new(Language::Cpp, text.into())
    }

    #[test]
    fn only_a_live_definition_counts_as_main() {
        for text in ["int main() {}", "main(){ FOR(i) { f(); } }", "auto main() -> int {}"] {
            assert!(outline(text).has_main(), "{text}");
        }
        let dead = ["// int main() {}", "/* int main() {} */", "#if 0\nint main() {}\n#endif\n"];
        for text in dead.into_iter().chain(["int main();", "auto s = \"main() {\";"]) {
            assert!(!outline(text).has_main(), "{text}");
        }
    }

    #[test]
    fn headers_are_told_apart_by_kind_and_by_place() {
        let text = "// a\n# include <vector>\n#define int long\n#include <map>\n#include \"a.h\"\n";
        let source = outline(text);
        assert_eq!(source.leading_headers(), ["vector"]);
        assert_eq!(source.system_headers(), ["vector", "map"]);
        assert_eq!((source.own_headers(), source.macros()), (vec!["a.h"], vec!["int"]));
    }

    #[test]
    fn a_namespace_body_has_no_system_header_and_returns_from_main() {
        let body = outline("#include <cstdio>\nint main() { puts(\"}\"); }").as_namespace_body();
        assert_eq!(body, "\nint main() { puts(\"}\"); ; return 0;}");
    }

    #[test]
    fn a_declaration_is_told_from_a_definition() {
        let source = outline("int f(); extern int a; int b[3]; int &A::g() { int local; }");
        let symbols = source.symbols();
        assert_eq!((symbols.declared, symbols.defined), (vec!["f", "a"], vec!["b", "g"]));
    }
}
