//! Edits for what is left out where a cell and the bottom face exchange their values.

use crate::problem::{EditKind, Roles};
use crate::repair::layout::replace_statements;
use crate::repair::{Analysis, Drafts, Slot};
use crate::syntax::tree::{Kind, Node, ValueKind, distinct};

/// Clearing the cell is the step that is most often forgotten. The problem's rule is often mistaken
/// for a plain swap, so each further statement of a swap makes it cheaper to write the whole rule
/// there.
mod cost {
    pub const CLEAR_CELL: f32 = 3.0;
    pub const CLEAR_OTHER: f32 = 5.5;
    pub const COPY_BACK: f32 = 5.0;
    pub const SECOND_RING: f32 = 6.5;
    pub const WHOLE_RULE: f32 = 5.5;
    /// Branches that are wrong in one place get a smaller edit, which must come first.
    pub const WHOLE_RULE_FOR_BRANCHES: f32 = 7.0;
    /// No smaller edit mends branches that lack two of the rule's three assignments.
    pub const WHOLE_RULE_WHERE_MOST_IS_MISSING: f32 = 3.5;
    pub const WHOLE_RULE_STATEMENT_EXTRA: f32 = -0.3;
}

/// A copy back is tried in this many other branches, which are those of an `else if` and an `else`.
const MAX_OTHER_BRANCHES: usize = 2;

/// A swap takes at most this many statements, with a temporary.
const MAX_SWAP_STATEMENTS: usize = 3;

/// Some programs keep the die as two rings: lists of four faces, from east to west and from north
/// to south, which both hold the top and the bottom. The two have this many places.
const RING_PLACES: usize = 8;

pub fn draft<'t>(analysis: &Analysis<'t>, drafts: &mut Drafts<'t>) {
    let tests_a_cell = |if_statement: &Node| {
        if_statement.condition().is_some_and(|condition| analysis.has_role(condition, Roles::CELL))
    };
    for if_statement in analysis.find_all(Kind::If).filter(tests_a_cell) {
        _ = rewrite_branches(analysis, if_statement, drafts);
    }
    for statement in analysis.statements().filter(|node| node.kind().is_simple_statement()) {
        match statement.enclosing(Kind::If).filter(tests_a_cell) {
            Some(if_statement) if analysis.has_role(statement, Roles::CELL) => {
                clear_source(analysis, if_statement, statement, drafts);
                copy_elsewhere(analysis, if_statement, statement, drafts);
            }
            None if analysis.has_role(statement, Roles::CELL | Roles::COPY) => {
                make_conditional(analysis, statement, drafts);
            }
            _ => {}
        }
    }
}

/// Clears a place once a statement has taken its value.
fn clear_source<'t>(
    analysis: &Analysis<'t>,
    if_statement: Node<'t>,
    statement: Node<'t>,
    drafts: &mut Drafts<'t>,
) {
    let is_read = |element: &Node| !element.parent().is(Kind::Index) && element.field() != "left";
    let read_places = statement
        .find_all(Kind::Index)
        .filter(is_read)
        .chain(statement.expression().and_then(Node::copied_places).map(|(_, source)| source));
    let first_values = statement.find_all(Kind::Name).filter_map(|name| analysis.first_value(name));
    let condition = if_statement.condition().map_or("", Node::text);
    for place in distinct(read_places.chain(first_values.filter(|value| value.is(Kind::Index)))) {
        let is_cell = condition.contains(place.text()) || place.cell().is_some();
        let (kind, cost) = if is_cell {
            (EditKind::Reset, cost::CLEAR_CELL)
        } else {
            (EditKind::Add, cost::CLEAR_OTHER)
        };
        let clear = [analysis.writer.assignment(place.text(), "0")];
        drafts
            .insert(kind, statement, Slot::after(statement), cost, &clear)
            .group(if is_cell { "clear the cell" } else { "clear another place" })
            .because("reason-clear-taken");
    }
}

/// Makes the opposite copy in the other branch, or the same one to the die's other ring.
fn copy_elsewhere<'t>(
    analysis: &Analysis<'t>,
    if_statement: Node<'t>,
    statement: Node<'t>,
    drafts: &mut Drafts<'t>,
) {
    let Some((target, source)) = statement.expression().and_then(Node::copied_places) else {
        return;
    };
    let other_branches =
        if_statement.descendants().filter(|node| node.is_branch() && !node.contains(statement));
    for slot in other_branches.take(MAX_OTHER_BRANCHES).filter_map(Slot::start_of) {
        let copy_back = [analysis.writer.assignment(source.text(), target.text())];
        drafts
            .insert(EditKind::Add, statement, slot, cost::COPY_BACK, &copy_back)
            .because("reason-other-case");
    }
    if source.cell().is_none() {
        return;
    }
    // A die that is kept as two rings has its bottom in both.
    let is_in_other_ring = |face: &Node| {
        face.sides().is_some_and(|(ring, index)| {
            analysis.has_role(*face, Roles::COPY)
                && index.is(Kind::Number)
                && analysis.holds(ring.text(), ValueKind::List)
                && !target.text().starts_with(ring.text())
        })
    };
    for face in distinct(analysis.find_all(Kind::Index).filter(is_in_other_ring)).take(RING_PLACES)
    {
        let copy = [analysis.writer.assignment(face.text(), source.text())];
        drafts.insert(EditKind::Add, statement, Slot::after(statement), cost::SECOND_RING, &copy);
    }
}

/// Writes the problem's rule where a cell and a face are copied or swapped whatever the cell holds.
fn make_conditional<'t>(analysis: &Analysis<'t>, first: Node<'t>, drafts: &mut Drafts<'t>) {
    let (siblings, place) = first.siblings();
    let may_exchange = |node: &&Node| {
        node.kind().is_simple_statement()
            && !analysis.has_role(**node, Roles::READ | Roles::PRINT | Roles::STEP | Roles::CALL)
    };
    let longest =
        siblings[place..].iter().take(MAX_SWAP_STATEMENTS).take_while(may_exchange).count();
    for length in 1..=longest {
        let run = &siblings[place..place + length];
        let first_assignment = first.expression().and_then(Node::assignment);
        let temporary = first_assignment
            .filter(|_| length == MAX_SWAP_STATEMENTS)
            .map(|(target, _)| target.text());
        let is_lasting_place =
            |node: &Node| node.is_whole_place() && Some(node.text()) != temporary;
        let places: Vec<_> =
            distinct(run.iter().flat_map(|node| node.descendants()).filter(is_lasting_place))
                .collect();
        let Some((site, face)) = cell_and_face(&places) else { continue };
        let (cell, face) = (site.text(), face.text());
        let mut neighbours =
            siblings[..place].last().into_iter().chain(siblings.get(place + length));
        if neighbours.any(|other| other.kind().is_simple_statement() && other.text().contains(cell))
        {
            continue;
        }
        let patch = replace_statements(first, run[length - 1], &whole_rule(analysis, cell, face));
        let cost = cost::WHOLE_RULE + cost::WHOLE_RULE_STATEMENT_EXTRA * length as f32;
        drafts
            .add(EditKind::Branch, site, cost, patch)
            .group("whole rule")
            .because("reason-exchange-depends");
    }
}

/// Writes the problem's rule for an `if` whose branches only copy between one cell and one face.
fn rewrite_branches<'t>(
    analysis: &Analysis<'t>,
    if_statement: Node<'t>,
    drafts: &mut Drafts<'t>,
) -> Option<()> {
    let statements = if_statement.descendants().filter(|node| node.kind().is_simple_statement());
    let assignments: Vec<_> =
        statements.map(|statement| statement.expression()?.assignment()).collect::<Option<_>>()?;
    let places: Vec<_> =
        distinct(if_statement.descendants().filter(|node| node.is_whole_place())).collect();
    let (cell, face) = cell_and_face(&places)?;
    let rule = whole_rule(analysis, cell.text(), face.text());
    let patch = replace_statements(if_statement, if_statement, &rule);
    let cost = if lacks_most_of_the_rule(&assignments, cell.text(), face.text()) {
        cost::WHOLE_RULE_WHERE_MOST_IS_MISSING
    } else {
        cost::WHOLE_RULE_FOR_BRANCHES
    };
    drafts
        .add(EditKind::Branch, cell, cost, patch)
        .group("whole rule")
        .because("reason-exchange-rule");
    Some(())
}

/// Whether some assignments, each a target and its value, hold at most one of the rule's three
/// assignments. Python's `a, b = c, d` counts as two.
fn lacks_most_of_the_rule(assignments: &[(Node, Node)], cell: &str, face: &str) -> bool {
    let written: Vec<_> = (assignments.iter())
        .flat_map(|&(target, value)| target.text().split(',').zip(value.text().split(',')))
        .map(|(target, value)| (target.trim(), value.trim()))
        .collect();
    let rule = [(cell, face), (face, cell), (cell, "0")];
    rule.iter().filter(|assignment| written.contains(assignment)).count() <= 1
}

/// Tells which is the cell and which the face, if there are just those two places.
fn cell_and_face<'t>(places: &[Node<'t>]) -> Option<(Node<'t>, Node<'t>)> {
    match *places {
        [one, other] if one.is_variable_cell() => Some((one, other)),
        [one, other] if other.is_variable_cell() => Some((other, one)),
        _ => None,
    }
}

/// Writes the `if` by which the problem exchanges the values of a cell and the bottom face.
fn whole_rule(analysis: &Analysis, cell: &str, face: &str) -> String {
    let writer = analysis.writer;
    let give = [writer.assignment(cell, face)];
    let take = [writer.assignment(face, cell), writer.assignment(cell, "0")];
    writer.if_else(&format!("{cell} == 0"), &give, &take)
}
