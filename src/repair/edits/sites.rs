//! Where in a program each kind of rewrite makes sense.

use crate::repair::languages::Site;
use crate::repair::patch::{Patch, applied};
use crate::repair::roles::Roles;
use crate::repair::study::Study;
use crate::syntax::tree::{Kind, Node, Sort, Tree, words};

/// The loop that it is the variable of.
pub fn counted_loop(node: Node) -> Option<Node> {
    node.is(Kind::Name)
        .then(|| node.header_of())?
        .filter(|it| it.all(Kind::Name).next() == Some(node))
}

pub fn is_at(study: &Study, node: Node, site: Site) -> bool {
    let (kind, parent) = (node.kind(), node.parent());
    let sort = || study.names.sort(node.inside().next_back().map_or("", Node::text));
    let is_declared = kind == Kind::Name && study.names.is_declaration(node);
    let is_index = parent.is(Kind::Index) && parent.sides().is_some_and(|it| it.1 == node);
    let is_value = || {
        let is_given =
            matches!(parent.kind(), Kind::Assignment | Kind::Declarator) && node.id > parent.id + 1;
        is_given
            || matches!(parent.kind(), Kind::Arguments | Kind::Return)
            || node.is_iterated()
            || node.is_yielded()
    };
    let is_number = || match kind {
        Kind::Name => !is_declared && sort() == Some(Sort::Scalar),
        Kind::Binary => {
            matches!(node.operator(), "*" | "**" | "+" | "-")
                && node.sides().is_some_and(|it| {
                    (!it.1.is(Kind::Number) || node.operator().starts_with('*'))
                        && !it.0.is(Kind::List)
                })
        }
        Kind::Call => !node.is_iterated() && !study.plays(node, Roles::SIZE),
        _ => {
            matches!(kind, Kind::Member | Kind::Index)
                || kind == Kind::Parentheses && node.text().contains("<<")
        }
    };
    let is_limit = || {
        let is_start = study.plays(node, Roles::LOOP) && is_value();
        let is_size = study.plays(node, Roles::SIZE)
            && !study.plays(node, Roles::READ)
            && kind == Kind::Name
            && !parent.is(Kind::Index);
        let is_counter = parent.is_ordering() && node.id == parent.id + 1 && kind == Kind::Name;
        (parent.is_ordering() && !is_counter || is_start || is_size) && is_number()
    };
    match site {
        Site::Anywhere | Site::Header => true,
        Site::Limit => is_limit(),
        Site::Amount => {
            let is_shift = parent.is(Kind::Binary)
                && parent.operator() == "<<"
                && !study.plays(node, Roles::PRINT);
            let is_worked = is_index
                || is_shift
                || is_value() && !study.plays(node, Roles::COPY | Roles::PRINT)
                || study.plays(node, Roles::STEP) && is_value();
            is_worked && is_number() && !is_limit()
        }
        Site::Value => is_value(),
        Site::List => {
            let is_list = |sort| matches!(sort, Some(Sort::List | Sort::Grid));
            let target = parent.assigns().and_then(|it| study.names.sort(it.0.text()));
            let is_whole = matches!(kind, Kind::Name | Kind::Member) && is_list(sort())
                || kind.is_place() && is_list(target) && !study.plays(node, Roles::READ);
            let is_measured = parent.is(Kind::Arguments) && parent.parent().is_measure();
            is_value()
                && !is_measured
                && (is_whole
                    || node.is_iterated()
                        && matches!(kind, Kind::Index | Kind::Call)
                        && !node.text().starts_with("range"))
        }
        Site::Iterated => node.is_iterated(),
        Site::Read => {
            let is_copied =
                kind == Kind::Index && node.cell().is_none() && study.plays(node, Roles::FIRST);
            let is_used = kind == Kind::Name
                && !is_declared
                && sort() == Some(Sort::Scalar)
                && study.is_from_input(node.text());
            (is_value() || parent.is(Kind::List)) && (study.plays(node, Roles::READ) || is_copied)
                || is_used && !study.plays(node, Roles::READ) && node.label() != "left"
        }
        Site::Condition => {
            let tested = if parent.is(Kind::Parentheses) { parent } else { node };
            let is_simple = kind == Kind::Binary && node.operator().ends_with('=');
            kind != Kind::Parentheses
                && !is_simple
                && (tested.label() == "condition" && tested.parent().is(Kind::If)
                    || parent.parent().is(Kind::Comprehension) && parent.operator() == "if")
        }
        Site::Guard => study.plays(node, Roles::GUARD),
        Site::Print => study.plays(node, Roles::PRINT),
        Site::Dropped => {
            let gives =
                |function: Node| function.all(Kind::Return).any(|it| it.parts().next().is_some());
            kind == Kind::Simple && node.action().and_then(|it| study.callee(it)).is_some_and(gives)
        }
        Site::Unset | Site::UnsetList => {
            let name = words(node.text()).next().unwrap_or("");
            let is_scalar = node.is_leaf() && study.names.sort(name) == Some(Sort::Scalar);
            is_unset(node) && !study.is_from_input(name) && is_scalar == (site == Site::Unset)
        }
        Site::Object => {
            let is_copy = parent.assigns().is_some_and(|it| it.1.kind().is_place())
                || parent.is(Kind::ForEach);
            let is_parameter = parent.parent().is(Kind::Parameters);
            let is_set = |it: Node| it.is(Kind::Assignment) && it.text().starts_with(node.text());
            let is_changed =
                || node.within(Kind::Function).is_some_and(|it| it.inside().any(is_set));
            is_declared
                && (is_copy || is_parameter)
                && (sort() != Some(Sort::Scalar) || is_changed())
        }
    }
}

/// Whether it declares a variable or an array that starts with no value.
fn is_unset(node: Node) -> bool {
    let parent = node.parent();
    let is_bare = parent.is(Kind::Declaration) && node.label() == "declarator"
        || parent.is(Kind::Declarator) && parent.parts().count() == 1;
    let is_variable =
        matches!(node.kind(), Kind::Name | Kind::Field) || node.labelled(&["size"]).is_some();
    is_bare
        && is_variable
        && node
            .following()
            .is_none_or(|it| matches!(it.text(), "," | ";") || it.line() > node.line())
        && !parent.text().contains('<')
        && node.outwards().skip(1).any(|it| it.is(Kind::Block) || it.is(Kind::Members) && it.id > 0)
}

pub fn unset_variables(tree: &Tree) -> impl Iterator<Item = (String, usize, String)> {
    tree.nodes().filter(|&node| is_unset(node)).filter_map(|node| {
        let name = node.inside().find(|it| it.is_leaf())?;
        let zero = Patch::insert(node.end(), " = {0}");
        Some((name.text().into(), node.line(), applied(tree.text, 0..tree.text.len(), [&zero])?))
    })
}
