//! The modules that a JavaScript source requires or imports.

use super::Outline;

impl Outline {
    /// Whether it is an ES module, which Node loads in another way than a script.
    pub fn is_es_module(&self) -> bool {
        self.nodes().any(|node| matches!(node.kind(), "import_statement" | "export_statement"))
    }

    /// The files that its relative imports could stand for, by Node's rules.
    pub(super) fn script_paths(&self) -> Vec<String> {
        let strings = self.strings().into_iter();
        let in_calls = strings.filter(|string| matches!(string.callee, "require" | "import"));
        let sources = self.nodes().filter_map(|node| node.child_by_field_name("source"));
        let in_statements = sources.map(|source| self.text_of(source).trim_matches(['"', '\'']));
        (in_calls.map(|string| string.text).chain(in_statements))
            .filter(|path| path.starts_with("./") || path.starts_with("../"))
            .flat_map(|path| [path.into(), format!("{path}.js"), format!("{path}/index.js")])
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use crate::syntax::{Language, Outline};

    #[test]
    fn both_kinds_of_import_are_found() {
        for (text, is_module) in [("require(`./a`)", false), ("  import {\nf } from './a'", true)] {
            let outline = Outline::new(Language::JavaScript, text.into());
            assert!(outline.imported_paths().contains(&"./a.js".into()));
            assert_eq!(outline.is_es_module(), is_module);
        }
    }
}
