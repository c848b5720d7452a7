//! The modules that a Python source imports.

use tree_sitter::Node;

use super::Outline;

/// How many parts of a dotted name are followed. No student's package lies deeper, and the bound
/// keeps a name with thousands of dots cheap.
const MAX_PACKAGE_DEPTH: usize = 8;

impl Outline {
    /// The files that its imports could stand for, with the packages above them.
    pub(super) fn module_paths(&self) -> Vec<String> {
        let mut modules: Vec<_> = self.nodes().flat_map(|node| self.modules_of(node)).collect();
        let by_name = self.strings().into_iter();
        let by_name = by_name.filter(|name| matches!(name.callee, "import_module" | "__import__"));
        modules.extend(by_name.map(|name| name.text.to_owned()));

        let mut paths = Vec::new();
        for module in modules {
            let parts: Vec<_> = module.split('.').filter(|part| !part.is_empty()).collect();
            for count in 1..=parts.len().min(MAX_PACKAGE_DEPTH) {
                let path = parts[..count].join("/");
                paths.extend([format!("{path}.py"), format!("{path}/__init__.py")]);
            }
        }
        paths
    }

    /// The dotted names that an import statement may load. In `from a import b`, `b` may be a module.
    fn modules_of(&self, statement: Node) -> Vec<String> {
        if !matches!(statement.kind(), "import_statement" | "import_from_statement") {
            return Vec::new();
        }
        let package = self.field_text(statement, "module_name");
        let mut modules = vec![package.to_owned()];
        for imported in statement.children_by_field_name("name", &mut statement.walk()) {
            let without_alias = imported.child_by_field_name("name").unwrap_or(imported);
            modules.push(format!("{package}.{}", self.text_of(without_alias)));
        }
        modules
    }
}

#[cfg(test)]
mod tests {
    use crate::syntax::{Language, Outline};

    #[test]
    fn an_import_is_found_however_it_is_laid_out() {
        let layouts = [
            "from helper import (\n    solve,\n)",
            "import sys; import helper",
            "import sys, \\\n  helper as h",
            "if True: from . import helper",
            "helper = __import__('helper')",
        ];
        for text in layouts {
            let paths = Outline::new(Language::Python, text.into()).imported_paths();
            assert!(paths.contains(&"helper.py".into()), "{text}");
        }
    }

    #[test]
    fn an_import_in_a_comment_or_a_string_is_none() {
        let text = "# import helper\n'''\nimport helper\n'''";
        assert!(Outline::new(Language::Python, text.into()).imported_paths().is_empty());
    }
}
