//! What building and running a program needs to know about its source.
//!
//! An [`Outline`] holds a source's syntax tree and its tokens. This file answers the questions that
//! every language shares, and each language's own file adds its own. Methods that must work despite
//! macros or typos read the tokens and not the tree. The package's `sources/` and `running/` call
//! them.

mod c;
mod c_arrays;
mod java;
mod javascript;
mod python;
mod strings;
mod tokens;

use rustc_hash::FxHashMap;
use std::ops::Range;
use tree_sitter::Node;

use super::Language;
use tokens::{Token, TokenKind};

/// A parsed source.
pub struct Outline {
    language: Language,
    text: String,
    /// A source that is too broken to parse has no tree and no tokens.
    tree: Option<tree_sitter::Tree>,
    tokens: Vec<Token>,
}

impl Outline {
    pub fn new(language: Language, text: String) -> Self {
        let tree = language.parse(&text);
        let tokens = tree.as_ref().map_or(Vec::new(), |tree| tokens::list(tree, &text));
        Self { language, text, tree, tokens }
    }

    /// Guesses the language from the text, if it is a program at all. The `label` of a Markdown
    /// fence is often wrong, so it only decides between C and C++, which the text may not.
    pub fn guess_language(text: &str, label: &str) -> Option<Language> {
        let outline = |language| Self::new(language, text.into());
        let is_script = |language| {
            let script = outline(language);
            let is_call = |node: Node| matches!(node.kind(), "call" | "call_expression");
            script.is_well_formed() && script.nodes().any(is_call)
        };
        let scripting = [Language::Python, Language::JavaScript];
        if let Some(language) = scripting.into_iter().find(|&language| is_script(language)) {
            return Some(language);
        }
        if outline(Language::Java).has_static_main() {
            return Some(Language::Java);
        }
        let compiled = outline(Language::Cpp);
        let is_labelled_cpp = matches!(label.to_lowercase().as_str(), "cpp" | "c++");
        let language =
            if is_labelled_cpp || compiled.has_cpp_header() { Language::Cpp } else { Language::C };
        compiled.has_main().then_some(language)
    }

    /// Whether it has nothing but comments and blank lines.
    pub fn is_empty(&self) -> bool {
        self.tree.is_some() && self.tokens.is_empty()
    }

    /// The files that it may import or include, by their paths from its own folder.
    pub fn imported_paths(&self) -> Vec<String> {
        match self.language {
            Language::C | Language::Cpp => self.included_paths(),
            Language::Java => self.class_paths(),
            Language::JavaScript => self.script_paths(),
            Language::Python => self.module_paths(),
        }
    }

    /// The names of the functions at its top level, in order.
    pub fn top_level_functions(&self) -> Vec<&str> {
        let Some(root) = self.root() else { return Vec::new() };
        root.named_children(&mut root.walk())
            .filter(|node| matches!(node.kind(), "function_definition" | "function_declaration"))
            .filter_map(|function| function.child_by_field_name("name"))
            .map(|name| self.text_of(name))
            .collect()
    }

    /// How often each name is written, outside comments and strings.
    pub fn name_counts(&self) -> FxHashMap<&str, usize> {
        let mut counts = FxHashMap::default();
        for name in self.names() {
            *counts.entry(name).or_default() += 1;
        }
        counts
    }

    fn is_well_formed(&self) -> bool {
        self.root().is_some_and(|root| !root.has_error())
    }

    fn root(&self) -> Option<Node<'_>> {
        self.tree.as_ref().map(tree_sitter::Tree::root_node)
    }

    /// Every node of the tree, in the order of the text.
    fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        self.root().into_iter().flat_map(|root| tokens::descendants(root, |_| true))
    }

    fn text_of(&self, node: Node) -> &str {
        self.text.get(node.byte_range()).unwrap_or_default()
    }

    /// The text of a node's child in a field of the grammar, or "" if it has none.
    fn field_text(&self, node: Node, field: &str) -> &str {
        node.child_by_field_name(field).map_or("", |child| self.text_of(child))
    }

    /// The text of the token at an index, or "" past the last one.
    fn token_text(&self, index: usize) -> &str {
        self.tokens.get(index).map_or("", |token| &self.text[token.range.clone()])
    }

    /// The index of each token that reads as `word`.
    fn indices_of(&self, word: &str) -> impl Iterator<Item = usize> {
        let is_code = |index: usize| self.tokens[index].kind != TokenKind::StringPiece;
        (0..self.tokens.len())
            .filter(move |&index| is_code(index) && self.token_text(index) == word)
    }

    fn names(&self) -> impl Iterator<Item = &str> {
        let names = self.tokens.iter().filter(|token| token.kind == TokenKind::Name);
        names.map(|token| &self.text[token.range.clone()])
    }

    /// The source with some ranges replaced. They must not overlap.
    fn replace(&self, mut replacements: Vec<(Range<usize>, &str)>) -> String {
        replacements.sort_by_key(|(range, _)| (range.start, range.end));
        let (mut changed, mut copied_to) = (String::new(), 0);
        for (range, replacement) in replacements {
            changed += &self.text[copied_to..range.start];
            changed += replacement;
            copied_to = range.end;
        }
        changed + &self.text[copied_to..]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_programs_language_is_told_from_its_text() {
        let programs = [
            (Language::Python, "n = int(input())\nprint(n)"),
            (Language::JavaScript, "const n = 1;\nconsole.log(n);"),
            (Language::Java, "class A { public static void main(String[] a) {} }"),
            (Language::Cpp, "#include <iostream>\nint main() { std::cout << 1; }"),
            (Language::C, "#include <stdio.h>\nint main() { puts(\"1\"); }"),
        ];
        for (language, text) in programs {
            assert_eq!(Outline::guess_language(text, ""), Some(language));
        }
    }

    #[test]
    fn a_label_only_turns_c_into_cpp() {
        assert_eq!(Outline::guess_language("int main() {}", "C++"), Some(Language::Cpp));
        assert_eq!(Outline::guess_language("print(1)", "cpp"), Some(Language::Python));
    }

    #[test]
    fn prose_and_data_are_no_program() {
        for text in ["", "hello", "3\n3 3 0 1\n", "all: main\n\tgcc main.c", "See main (above)."] {
            assert_eq!(Outline::guess_language(text, ""), None, "{text}");
        }
    }

    #[test]
    fn comments_and_strings_mention_no_name() {
        let text = "def f(): pass\ndef g(): pass\n# f()\nprint('f', f'{g()}')";
        let outline = Outline::new(Language::Python, text.into());
        assert_eq!(outline.top_level_functions(), ["f", "g"]);
        assert_eq!((outline.name_counts()["f"], outline.name_counts()["g"]), (1, 2));
    }
}
