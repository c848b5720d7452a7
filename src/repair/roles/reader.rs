//! Telling roles from syntax.

use rustc_hash::FxHashSet;

use super::Roles;
use crate::syntax::tree::{Kind, Names, Node, Sort, Tree, Twins, words};

/// The roles of every node of a tree, by its id.
pub fn of_all(tree: &Tree, names: &Names, twins: &Twins) -> Vec<Roles> {
    let prints =
        tree.nodes().filter(|&node| node.is(Kind::Simple) && node.says(tree.language.prints));
    let printed = prints.flat_map(|print| print.all(Kind::Name));
    let printed =
        printed.filter(|name| !name.parent().is(Kind::Index) && names.is_own(name.text()));
    let limits = tree.nodes().filter(|it| it.is_ordering() && it.header_of().is_none());
    let tests = limits.filter_map(|limit| {
        let statement = limit.outwards().find(|it| it.is_statement() || it.is(Kind::Function))?;
        let gives =
            statement.is(Kind::Function) || statement.inside().any(|it| it.is(Kind::Return));
        if gives {
            limit.function()?.function_name()
        } else {
            Some(statement.action()?.assigns()?.0.text())
        }
    });
    let reader =
        Reader { names, twins, printed: printed.map(Node::text).collect(), tests: tests.collect() };
    let mut roles: Vec<Roles> = Vec::new();
    for node in tree.nodes() {
        let is_apart = node.id == 0 || node.is_statement() || node.is_body();
        let inherited = if is_apart { Roles::NONE } else { roles[node.parent().id] };
        roles.push(inherited | reader.own(node));
    }
    roles
}

struct Reader<'r> {
    names: &'r Names<'r>,
    twins: &'r Twins<'r>,
    printed: FxHashSet<&'r str>,
    /// The functions and variables that tell whether a point is within bounds.
    tests: FxHashSet<&'r str>,
}

impl Reader<'_> {
    fn own(&self, node: Node) -> Roles {
        let parent = node.parent();
        let is_number = |part: Node| part.is(Kind::Number);
        let is_own_call =
            || words(parent.text()).any(|word| self.names.sort(word) == Some(Sort::Function));
        let by_kind = match node.kind() {
            Kind::Import => Roles::RITUAL,
            _ if node.is_table() || node.is_spelled_order() => Roles::TABLE,
            Kind::Parameters => Roles::PASS,
            Kind::Other
                if node
                    .labelled(&["key"])
                    .is_some_and(|it| self.twins.twin(it.text()).is_some()) =>
            {
                Roles::PASS
            }
            Kind::Arguments
                if node.parts().filter(|&it| is_number(it)).count() > 1
                    && !parent.is(Kind::Call) =>
            {
                Roles::TABLE
            }
            Kind::Arguments => Roles::PASS
                .when(is_own_call() || parent.operator() == "new" || parent.is(Kind::Declarator)),
            Kind::Clause => Roles::LOOP,
            Kind::Binary => Roles::GUARD.when(node.is_ordering() && node.header_of().is_none()),
            Kind::Declarator | Kind::Assignment | Kind::Update => self.of_setting(node),
            Kind::Shape => Roles::SIZE.when(node.labelled(&["size"]).is_some()),
            kind if kind.is_plain() => self.of_statement(node),
            _ => Roles::NONE,
        };
        let by_place = match node.label() {
            _ if node.is_body() || node.is_statement() => Roles::NONE,
            _ if parent.kind().is_loop() => {
                // A loop that shifts a list along is part of that copying.
                let body = parent.labelled(&["body"]).map_or(Vec::new(), Node::statements);
                let copies = matches!(body.as_slice(), [only] if only.kind().is_plain() && self.of_statement(*only).meets(Roles::COPY));
                Roles::LOOP | Roles::COPY.when(copies)
            }
            "condition" => {
                Roles::CELL.when(self.tests_a_cell(node))
                    | Roles::GUARD.when(self.tests_bounds(node))
            }
            _ => Roles::NONE,
        };
        by_kind | by_place | Roles::WAY.when(is_one_way(node))
    }

    fn tests_bounds(&self, condition: Node) -> bool {
        condition
            .inside()
            .any(|it| it.is_ordering() || it.is_leaf() && self.tests.contains(it.text()))
    }

    /// Whether it looks at a cell, or at a value that its branches exchange with one.
    fn tests_a_cell(&self, condition: Node) -> bool {
        let branches =
            || condition.parent().inside().take(80).filter(|it| it.start() > condition.end());
        let is_side = |it: Node| it.parent().assigns().is_some() || it.parent().is(Kind::List);
        let is_exchanged = |it: Node| {
            it.is_whole_place()
                && branches().any(|other| other.text() == it.text() && is_side(other))
        };
        let is_zero_test = condition.all(Kind::Number).all(|it| it.text() == "0")
            && condition.inside().filter(|it| it.is_ordering()).count() < 2;
        let is_about_a_point = |it: Node| {
            self.tests.contains(it.text())
                || it.is_whole_place() && self.twins.twin(it.text()).is_some()
        };
        let works_on_cells = || branches().any(Node::is_map_cell);
        has_cell(condition)
            || is_zero_test
                && !condition.inside().any(is_about_a_point)
                && (condition.inside().any(is_exchanged) || works_on_cells())
    }

    fn of_statement(&self, statement: Node) -> Roles {
        let language = statement.tree.language;
        let first = words(statement.text()).next().unwrap_or("");
        let action = statement.action();
        let is_call = action.is_some_and(|it| it.is(Kind::Call));
        let is_gathering = statement.is(Kind::Simple) && self.printed.contains(first);
        let prints = statement.says(language.prints) || is_gathering;
        let is_series = is_call && self.names.sort(first) == Some(Sort::List)
            || words(statement.text()).any(|word| word.starts_with("reverse"))
            || statement.all(Kind::Binary).any(|it| matches!(it.operator(), "%" | "&"))
            || statement
                .outwards()
                .filter_map(Node::function_name)
                .any(|name| ["rot", "turn"].iter().any(|it| name.to_lowercase().contains(it)));
        let condition =
            statement.parent().within(Kind::If).and_then(|it| it.labelled(&["condition"]));
        let is_foreign = is_call && !words(statement.text()).any(|word| self.names.is_own(word));
        let setting = action
            .filter(|it| matches!(it.kind(), Kind::Declarator | Kind::Assignment | Kind::Update));
        setting.map_or(Roles::NONE, |it| self.of_setting(it))
            | Roles::READ.when(statement.says(language.reads))
            | Roles::CALL.when(
                !prints
                    && words(statement.text())
                        .any(|word| self.names.sort(word) == Some(Sort::Function)),
            )
            | Roles::PRINT.when(prints)
            | Roles::SERIES.when(is_series && !prints)
            | Roles::CELL
                .when(has_cell(statement) || condition.is_some_and(|it| self.tests_a_cell(it)))
            | Roles::GUARD
                .when(matches!(statement.kind(), Kind::Jump | Kind::Return) && condition.is_some())
            | Roles::RITUAL.when(is_foreign && !prints)
    }

    fn of_setting(&self, setting: Node) -> Roles {
        let Some(target) = setting.parts().next() else { return Roles::NONE };
        let value = setting.sides().map(|it| it.1);
        let name = target.inside().find(|it| it.is(Kind::Name));
        let is_first = name.is_some_and(|name| self.names.is_declaration(name));
        let sort = name.and_then(|name| self.names.sort(name.text()));
        let is_container = !target.is(Kind::Index) && matches!(sort, Some(Sort::List | Sort::Grid));
        let is_large = value.and_then(Node::number).is_some_and(|number| number >= 10);
        let is_made = value.is_some_and(|it| !it.kind().is_place() && !it.is(Kind::List));
        let is_coordinate = |it: Node| {
            it.kind().is_place()
                && !it.is(Kind::Index)
                && words(it.text()).last().is_some_and(|word| self.twins.twin(word).is_some())
        };
        let only_copies = |value: Node| {
            value.kind().is_place()
                || value.is(Kind::List)
                    && value.parts().filter(|it| it.kind().is_place()).count() > 1
        };
        let is_point =
            is_coordinate(target) || target.is(Kind::List) && target.parts().all(is_coordinate);
        let is_in_header = setting.header_of().is_some();
        let is_entry =
            target.sides().is_some_and(|it| target.is(Kind::Index) && it.1.is(Kind::Number))
                && value.is_some_and(|it| it.is(Kind::Number));
        Roles::FIRST.when(is_first && !is_in_header)
            | Roles::TABLE.when(is_entry)
            | Roles::SIZE.when(is_container && is_made || is_first && is_large)
            | Roles::SERIES.when(is_container && sort == Some(Sort::List))
            | Roles::STEP.when(!is_in_header && is_point)
            | Roles::PASS.when(
                is_point
                    && value.is_some_and(|it| {
                        it.is(Kind::Name) || it.is(Kind::List) && it.parts().all(is_coordinate)
                    }),
            )
            | Roles::COPY.when(setting.assigns().is_some_and(|it| only_copies(it.1)))
    }
}

fn has_cell(node: Node) -> bool {
    node.inside().any(|it| it.cell().is_some())
}

fn is_one_way(node: Node) -> bool {
    let chosen = match node.kind() {
        kind if kind.is_plain() || node.label() == "condition" => {
            node.outwards().find(|it| matches!(it.kind(), Kind::If | Kind::Case))
        }
        Kind::Case => Some(node),
        _ => None,
    };
    let is_direction = |it: Node| {
        it.is(Kind::Binary)
            && it.operator().starts_with("==")
            && it.sides().is_some_and(|it| it.0.is(Kind::Name) && it.1.text() != "0")
    };
    chosen.is_some_and(|it| {
        it.is(Kind::Case)
            || it
                .children()
                .filter(|it| it.label() == "condition" || it.is(Kind::Else))
                .any(|it| it.inside().take(12).any(is_direction))
    })
}
