//! Tells the [`Roles`] of each piece of a program from its syntax.
//!
//! Roles decide which edits are drafted where, and a diagnosed mistake's remedy names the roles of
//! the code that it is usually in. They are guesses: a wrong one only delays the finding of a fix.

use rustc_hash::FxHashSet;

use super::additions::Additions;
use super::dialects::Dialect;
use crate::problem::Roles;
use crate::syntax::tree::{Axes, Kind, Names, Node, Tree, ValueKind, words};

/// A variable that starts at this number or more is taken for the size of an array.
const SMALLEST_SIZE: i64 = 10;

/// How many nodes of an `if` are searched for cells, which is about five lines.
const BRANCH_NODES: usize = 80;

/// How many nodes of a condition or an `else` are searched for a comparison with a code.
const CONDITION_NODES: usize = 12;

/// A condition with this many comparisons by order tests bounds, and not what a cell holds.
const MIN_BOUNDS_COMPARISONS: usize = 2;

/// Returns the roles of every node of a tree, by its id. A node has those of its statement too.
pub fn find_roles(
    tree: &Tree,
    names: &Names,
    axes: &Axes,
    additions: &dyn Additions,
) -> Vec<Roles> {
    let dialect = Dialect::of(tree.language);
    let printed = (tree.root().find_all(Kind::ExpressionStatement))
        .filter(|statement| statement.mentions(dialect.prints))
        .flat_map(|print| print.find_all(Kind::Name))
        .filter(|name| !name.parent().is(Kind::Index) && names.is_own(name.text()))
        .map(Node::text)
        .collect();
    let bounds_tests =
        tree.nodes().filter(|&node| is_bounds_comparison(node)).filter_map(result_name).collect();
    let classifier = Classifier { dialect, names, axes, additions, printed, bounds_tests };
    let mut roles: Vec<Roles> = Vec::new();
    for node in tree.nodes() {
        let stands_alone = node.id == 0 || node.is_statement() || node.is_body();
        let inherited = if stands_alone { Roles::empty() } else { roles[node.parent().id] };
        let mut own = classifier.by_kind(node) | classifier.by_position(node);
        own.set(Roles::CASE, is_in_case(node));
        roles.push(inherited | own);
    }
    roles
}

fn is_bounds_comparison(node: Node) -> bool {
    node.is_ordering() && node.header_loop().is_none()
}

/// The name of the function that returns a comparison's result, or of the variable that keeps it.
fn result_name(comparison: Node<'_>) -> Option<&str> {
    let statement =
        comparison.ancestors().find(|outer| outer.is_statement() || outer.is(Kind::Function))?;
    if statement.is(Kind::Function) || statement.find_all(Kind::Return).next().is_some() {
        return comparison.function()?.function_name();
    }
    let (target, _) = statement.expression()?.assignment()?;
    Some(target.text())
}

struct Classifier<'a> {
    dialect: &'static Dialect,
    names: &'a Names<'a>,
    axes: &'a Axes<'a>,
    additions: &'a dyn Additions,
    /// The variables that are printed.
    printed: FxHashSet<&'a str>,
    /// The functions and variables that tell whether a point is within bounds.
    bounds_tests: FxHashSet<&'a str>,
}

impl Classifier<'_> {
    /// The roles that a node has by what it is.
    fn by_kind(&self, node: Node) -> Roles {
        let parent = node.parent();
        let numbers = || node.parts().filter(|part| part.is(Kind::Number)).count();
        let is_coordinate = |key: Node| self.axes.has_counterpart(key.text());
        let goes_to_own_code = || {
            self.names_a_function(parent)
                || parent.operator() == "new"
                || parent.is(Kind::Declarator)
        };
        match node.kind() {
            Kind::Import => Roles::BOILERPLATE,
            _ if node.is_table() || self.additions.is_table(node) => Roles::TABLE,
            Kind::Parameters => Roles::PASS,
            Kind::Other if node.child_by_field(&["key"]).is_some_and(is_coordinate) => Roles::PASS,
            Kind::Arguments if numbers() > 1 && !parent.is(Kind::Call) => Roles::TABLE,
            Kind::Arguments if goes_to_own_code() => Roles::PASS,
            Kind::ForClause => Roles::LOOP,
            Kind::Binary if is_bounds_comparison(node) => Roles::GUARD,
            Kind::Declarator | Kind::Assignment | Kind::Update => self.of_assignment(node),
            Kind::NameWrapper if node.child_by_field(&["size"]).is_some() => Roles::SIZE,
            kind if kind.is_simple_statement() => self.of_statement(node),
            _ => Roles::empty(),
        }
    }

    /// The roles that a node has by being in a loop's header, or a condition.
    fn by_position(&self, node: Node) -> Roles {
        let mut roles = Roles::empty();
        if node.is_body() || node.is_statement() {
            return roles;
        }
        if node.parent().kind().is_loop() {
            // A loop that shifts a list along is part of that copying.
            let body = node.parent().body().map_or(Vec::new(), Node::statements);
            if let [only] = body[..]
                && only.kind().is_simple_statement()
            {
                roles = self.of_statement(only) & Roles::COPY;
            }
            roles |= Roles::LOOP;
        } else if node.field() == "condition" {
            roles.set(Roles::CELL, self.tests_a_cell(node));
            roles.set(Roles::GUARD, self.tests_bounds(node));
        }
        roles
    }

    fn names_a_function(&self, node: Node) -> bool {
        words(node.text()).any(|word| self.names.value_kind(word) == Some(ValueKind::Function))
    }

    fn tests_bounds(&self, condition: Node) -> bool {
        let is_test = |node: Node| node.is_leaf() && self.bounds_tests.contains(node.text());
        condition.descendants().any(|node| node.is_ordering() || is_test(node))
    }

    /// Whether a condition looks at a cell, or at a value that its branches copy to or from one.
    fn tests_a_cell(&self, condition: Node) -> bool {
        let branches = || {
            let nodes = condition.parent().descendants().take(BRANCH_NODES);
            nodes.filter(|node| node.start() > condition.end())
        };
        let is_side =
            |node: Node| node.parent().assignment().is_some() || node.parent().is(Kind::List);
        let is_copied = |place: Node| {
            place.is_whole_place()
                && branches().any(|other| other.text() == place.text() && is_side(other))
        };
        let is_zero_test = condition.find_all(Kind::Number).all(|number| number.text() == "0")
            && condition.descendants().filter(|node| node.is_ordering()).count()
                < MIN_BOUNDS_COMPARISONS;
        let is_about_a_point = |node: Node| {
            self.bounds_tests.contains(node.text())
                || node.is_whole_place() && self.axes.has_counterpart(node.text())
        };
        has_cell(condition)
            || is_zero_test
                && !condition.descendants().any(is_about_a_point)
                && (condition.descendants().any(is_copied)
                    || branches().any(Node::is_variable_cell))
    }

    fn of_statement(&self, statement: Node) -> Roles {
        let first_word = words(statement.text()).next().unwrap_or("");
        let expression = statement.expression();
        let is_call = expression.is_some_and(|expression| expression.is(Kind::Call));
        let gathers_output =
            statement.is(Kind::ExpressionStatement) && self.printed.contains(first_word);
        let prints = statement.mentions(self.dialect.prints) || gathers_output;
        let is_list_method = is_call && self.names.value_kind(first_word) == Some(ValueKind::List);
        let is_library_call =
            is_call && !words(statement.text()).any(|word| self.names.is_own(word));
        let condition = (statement.parent().enclosing(Kind::If)).and_then(Node::condition);
        let leaves = statement.kind().is_exit();

        let mut roles = match expression {
            Some(node)
                if matches!(node.kind(), Kind::Declarator | Kind::Assignment | Kind::Update) =>
            {
                self.of_assignment(node)
            }
            _ => Roles::empty(),
        };
        roles.set(Roles::READ, statement.mentions(self.dialect.reads));
        roles.set(Roles::PRINT, prints);
        roles.set(Roles::CALL, !prints && self.names_a_function(statement));
        roles.set(Roles::GUARD, leaves && condition.is_some());
        roles.set(Roles::BOILERPLATE, is_library_call && !prints);
        roles.set(
            Roles::CELL,
            has_cell(statement) || condition.is_some_and(|condition| self.tests_a_cell(condition)),
        );
        if !prints && (is_list_method || reverses_or_turns(statement)) {
            roles |= Roles::SEQUENCE;
        }
        roles
    }

    fn of_assignment(&self, assignment: Node) -> Roles {
        let mut roles = Roles::empty();
        let Some(target) = assignment.parts().next() else { return roles };
        let value = assignment.sides().map(|(_, value)| value);
        let name = target.find_all(Kind::Name).next();
        let declares = name.is_some_and(|name| self.names.is_declaration(name));
        let held = name.and_then(|name| self.names.value_kind(name.text()));
        let is_container =
            !target.is(Kind::Index) && matches!(held, Some(ValueKind::List | ValueKind::Grid));
        let is_large = value.and_then(Node::number) >= Some(SMALLEST_SIZE);
        let is_constructed =
            value.is_some_and(|value| !value.kind().is_place() && !value.is(Kind::List));
        let is_coordinate = |node: Node| {
            matches!(node.kind(), Kind::Name | Kind::Member)
                && words(node.text()).last().is_some_and(|word| self.axes.has_counterpart(word))
        };
        let lists_coordinates = |node: Node| node.is(Kind::List) && node.parts().all(is_coordinate);
        let sets_a_point = is_coordinate(target) || lists_coordinates(target);
        let is_passed = value.is_some_and(|value| value.is(Kind::Name) || lists_coordinates(value));
        let only_copies = |value: Node| {
            let places = || value.parts().filter(|part| part.kind().is_place()).count();
            value.kind().is_place() || value.is(Kind::List) && places() > 1
        };
        let is_in_header = assignment.header_loop().is_some();
        let sets_an_entry = target.is(Kind::Index)
            && target.sides().is_some_and(|(_, index)| index.is(Kind::Number))
            && value.is_some_and(|value| value.is(Kind::Number));

        roles.set(Roles::INIT, declares && !is_in_header);
        roles.set(Roles::TABLE, sets_an_entry);
        roles.set(Roles::SIZE, is_container && is_constructed || declares && is_large);
        roles.set(Roles::SEQUENCE, is_container && held == Some(ValueKind::List));
        roles.set(Roles::STEP, sets_a_point && !is_in_header);
        roles.set(Roles::PASS, sets_a_point && is_passed);
        roles
            .set(Roles::COPY, assignment.assignment().is_some_and(|(_, value)| only_copies(value)));
        roles
    }
}

fn has_cell(node: Node) -> bool {
    node.descendants().any(|inner| inner.cell().is_some())
}

/// Whether a statement reverses something, takes a remainder, or is in a function named for turning.
fn reverses_or_turns(statement: Node) -> bool {
    let mut functions =
        statement.ancestors().filter_map(Node::function_name).map(str::to_lowercase);
    words(statement.text()).any(|word| word.starts_with("reverse"))
        || statement.find_all(Kind::Binary).any(|binary| matches!(binary.operator(), "%" | "&"))
        || functions.any(|name| name.contains("rot") || name.contains("turn"))
}

/// Whether a node is a case of a `switch`, or of a chain of `if`s that compare a variable with codes.
fn is_in_case(node: Node) -> bool {
    let may_be_chosen =
        node.kind().is_simple_statement() || node.field() == "condition" || node.is(Kind::Case);
    let choice = || node.ancestors().find(|outer| matches!(outer.kind(), Kind::If | Kind::Case));
    let Some(choice) = may_be_chosen.then(choice).flatten() else { return false };
    let compares_a_code = |test: Node| {
        test.is(Kind::Binary)
            && test.operator().starts_with("==")
            && test.sides().is_some_and(|(left, right)| left.is(Kind::Name) && right.text() != "0")
    };
    choice.is(Kind::Case)
        || (choice.children())
            .filter(|child| child.field() == "condition" || child.is(Kind::Else))
            .any(|child| child.descendants().take(CONDITION_NODES).any(compares_a_code))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::repair::NoAdditions;
    use crate::syntax::Language;

    #[test]
    fn each_statement_of_a_walk_has_its_role() {
        let lines = [
            ("x, y = map(int, input().split())", Roles::READ),
            ("grid = [[0] * 9 for _ in range(9)]", Roles::SIZE),
            ("x += 1", Roles::STEP),
            ("held = grid[x][y]", Roles::CELL),
            ("print(total)", Roles::PRINT),
        ];
        let text = lines.map(|(line, _)| line).join("\n");
        let tree = Tree::parse(Language::Python, &text).unwrap();
        let names = Names::of(&tree);
        let roles = find_roles(&tree, &names, &Axes::of(&tree, &names), &NoAdditions);
        let telling = lines.iter().map(|&(_, role)| role).collect::<Roles>() - Roles::STEP;
        for (statement, (line, role)) in tree.root().statements().into_iter().zip(lines) {
            assert_eq!(roles[statement.id] & (telling | role), role, "{line}");
        }
    }
}
