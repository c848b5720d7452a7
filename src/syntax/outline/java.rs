//! The package and the classes of a Java source, and the other files that it needs.

use std::collections::BTreeSet;

use super::Outline;

const CLASS_KEYWORDS: &[&str] = &["class", "enum", "interface", "record"];
/// More wildcard imports of a student's own packages than this are not followed, since each is
/// tried with every name of the source.
const MAX_OWN_WILDCARDS: usize = 8;
/// A dotted name is cut at this many tokens, so that a missing semicolon costs little.
const MAX_NAME_TOKENS: usize = 40;

impl Outline {
    /// The name in its `package` line, or "".
    pub fn package(&self) -> String {
        self.indices_of("package").next().map_or(String::new(), |i| self.dotted_name(i + 1))
    }

    /// The source with another package in place of its own. No line moves.
    pub fn with_package(&self, package: &str) -> String {
        let declaration = self.nodes().find(|node| node.kind() == "package_declaration");
        let rest = self.replace(declaration.iter().map(|node| (node.byte_range(), "")).collect());
        format!("package {package}; {rest}")
    }

    /// The public class at its top level, after which the compiler wants the file named.
    pub fn public_class(&self) -> Option<&str> {
        let (mut depth, mut is_public) = (0, false);
        for index in 0..self.tokens.len() {
            match self.token_text(index) {
                "{" => depth += 1,
                "}" => (depth, is_public) = (depth - 1, false),
                "public" if depth == 0 => is_public = true,
                word if depth == 0 && is_public && CLASS_KEYWORDS.contains(&word) => {
                    return self.names_a_class(index + 1).then(|| self.token_text(index + 1));
                }
                _ => {}
            }
        }
        None
    }

    pub(super) fn has_static_main(&self) -> bool {
        self.indices_of("static")
            .any(|i| [self.token_text(i + 1), self.token_text(i + 2)] == ["void", "main"])
    }

    /// The files of the classes that it may use. A class of its own package needs no import, so any
    /// name that does not start with a small letter may be a file.
    pub(super) fn class_paths(&self) -> Vec<String> {
        let mut classes: BTreeSet<_> =
            self.names().filter(|name| !name.starts_with(char::is_lowercase)).collect();
        for index in CLASS_KEYWORDS.iter().flat_map(|keyword| self.indices_of(keyword)) {
            classes.remove(self.token_text(index + 1));
        }
        let own_folder = self.package().replace('.', "/") + "/";
        let (mut paths, mut folders) = (Vec::new(), vec![String::new()]);
        for index in self.indices_of("import") {
            let is_static = self.token_text(index + 1) == "static";
            let path = self.dotted_name(index + 1 + usize::from(is_static)).replace('.', "/");
            if path.starts_with("java/") || path.starts_with("javax/") {
                continue;
            }
            let path = path.strip_prefix(&own_folder).unwrap_or(&path);
            match path.rsplit_once('/') {
                Some((class, _)) if is_static => paths.push(format!("{class}.java")),
                Some((package, "*")) => folders.push(format!("{package}/")),
                _ => paths.push(format!("{path}.java")),
            }
        }
        for folder in folders.iter().take(1 + MAX_OWN_WILDCARDS) {
            paths.extend(classes.iter().map(|class| format!("{folder}{class}.java")));
        }
        paths
    }

    /// Whether the token at an index is a name that is short enough for a file.
    fn names_a_class(&self, index: usize) -> bool {
        const MAX_BYTES: usize = 200;
        let name = self.token_text(index);
        let is_letter = |c: char| c.is_alphanumeric() || c == '_' || c == '$';
        (1..=MAX_BYTES).contains(&name.len()) && name.chars().all(is_letter)
    }

    /// The tokens from an index up to the next semicolon, joined.
    fn dotted_name(&self, start: usize) -> String {
        let words = (start..start + MAX_NAME_TOKENS).map(|index| self.token_text(index));
        words.take_while(|&word| word != ";").collect()
    }
}

#[cfg(test)]
mod tests {
    use crate::syntax::{Language, Outline};

    fn outline(text: &str) -> Outline {
        Outline::new(Language::Java, text.into())
    }

    #[test]
    fn the_public_class_is_the_one_at_the_top_level() {
        let text = "// public class A {\nclass B { public class C {} char c = '{'; } public final class D {}";
        assert_eq!(outline(text).public_class(), Some("D"));
        assert_eq!(outline("class Main {}").public_class(), None);
    }

    #[test]
    fn a_package_is_read_and_replaced() {
        let source = outline("/* package no; */ package a . b;\nclass C {}");
        assert_eq!(source.package(), "a.b");
        assert_eq!(source.with_package("v"), "package v; /* package no; */ \nclass C {}");
    }

    #[test]
    fn every_kind_of_import_names_its_file() {
        let text = "import a.A; import static b.B.f; import c.*; class Main { C c; D d; }";
        let paths = outline(text).imported_paths();
        for path in ["a/A.java", "b/B.java", "c/C.java", "D.java"] {
            assert!(paths.contains(&path.into()), "{path}");
        }
        assert!(!paths.contains(&"Main.java".into()));
    }

    #[test]
    fn a_package_below_the_sources_own_is_a_folder_below_its_own() {
        let paths = outline("package a; import a.util.Die; class Main {}").imported_paths();
        assert!(paths.contains(&"util/Die.java".into()));
    }
}
