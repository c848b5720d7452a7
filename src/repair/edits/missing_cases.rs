//! Edits for a case that the program has overlooked: another clause in a condition, or a new test.
//!
//! A new clause is made only of what the program has: its variables and its comparisons, and the
//! numbers 0, 1 and 2.

use super::{Drafts, Slot};
use crate::problem::{EditKind, Roles};
use crate::repair::costs::edits::missing_cases as cost;
use crate::repair::{Analysis, Patch, apply};
use crate::syntax::tree::{Kind, Node, ValueKind, distinct, without_spaces};

/// A program with more conditions than this gets no new clauses. Their number is the conditions times
/// the comparisons, so a search would not reach them.
const MAX_CONDITIONS: usize = 12;

/// Each comparison, with the one that holds exactly when it does not.
const NEGATIONS: [(&str, &str); 3] = [("==", "!="), ("<", ">="), (">", "<=")];

/// A clause that a condition may lack.
enum Clause {
    /// It must hold before the condition can be evaluated.
    Guard(String),
    /// It must hold as well.
    And(String),
    /// It is enough by itself.
    Or(String),
}

pub fn draft<'t>(analysis: &Analysis<'t>, drafts: &mut Drafts<'t>) {
    let conditions: Vec<_> = analysis.nodes().filter_map(condition_of).collect();
    let edited = if conditions.len() <= MAX_CONDITIONS { &conditions[..] } else { &[] };
    for &condition in edited {
        let mut clauses = bounds_of_indices(analysis, condition);
        if !condition.statement().is_some_and(|statement| statement.kind().is_loop()) {
            clauses.extend(different_indices(condition));
            clauses.extend(small_values(analysis, condition));
            clauses.extend(other_comparisons(analysis, condition, &conditions));
        }
        for (clause, cost) in clauses {
            drafts.add(
                EditKind::AddCheck,
                condition,
                cost,
                add_clause(analysis, condition, &clause),
            );
        }
    }
    for function in analysis.find_all(Kind::Function) {
        return_for_smallest_case(analysis, function, drafts);
    }
    start_at_two(analysis, drafts);
}

/// The condition of an `if` or a `while`, without its brackets, unless it is about a grid's cell.
fn condition_of(statement: Node<'_>) -> Option<Node<'_>> {
    let has_test = matches!(statement.kind(), Kind::If | Kind::Else | Kind::While);
    let condition = statement.condition().filter(|_| has_test)?;
    let bare = condition.without_brackets();
    bare.descendants().all(|node| node.cell().is_none()).then_some(bare)
}

/// Joins a clause to a condition, with any brackets that it needs, unless the condition has it.
fn add_clause(analysis: &Analysis, condition: Node, clause: &Clause) -> Vec<Patch> {
    let (and, or) = (analysis.writer.and(), analysis.writer.or());
    let (open, close) = if condition.operator() == or { ("(", ")") } else { ("", "") };
    let (text, before, after) = match clause {
        Clause::Guard(text) => (text, format!("{text} {and} {open}"), close.to_owned()),
        Clause::And(text) => (text, open.to_owned(), format!("{close} {and} {text}")),
        Clause::Or(text) => (text, String::new(), format!(" {or} {text}")),
    };
    if without_spaces(condition.text()).contains(&without_spaces(text)) {
        return Vec::new();
    }
    let patches = [Patch::insert(condition.start(), before), Patch::insert(condition.end(), after)];
    patches.into_iter().filter(|patch| !patch.text.is_empty()).collect()
}

/// Keeps within its list an index that no `for` loop limits, as in `i < n && a[i] < pivot`.
fn bounds_of_indices<'t>(analysis: &Analysis<'t>, condition: Node<'t>) -> Vec<(Clause, f32)> {
    let indices = condition.find_all(Kind::Index).filter_map(|element| Some(element.sides()?.1));
    let is_free = |index: &Node| {
        let mut counters = condition.ancestors().filter_map(Node::loop_variable);
        index.is(Kind::Name) && counters.all(|counter| counter.text() != index.text())
    };
    let is_size = |name: &&str| {
        let declared = analysis.names.lookup(name, condition, condition.start());
        analysis.is_from_input(name)
            || declared.is_some_and(|declared| declared.enclosing(Kind::Parameters).is_some())
    };
    let mut tests = Vec::new();
    for index in distinct(indices.filter(is_free)).map(Node::text) {
        let sizes = analysis.names.usable(condition, ValueKind::Scalar).filter(is_size);
        tests.extend(sizes.filter(|&size| size != index).map(|size| format!("{index} < {size}")));
        tests.push(format!("{index} >= 0"));
    }
    tests.into_iter().map(|test| (Clause::Guard(test), cost::BOUND_OF_INDEX)).collect()
}

/// Keeps two nested loops from comparing an item with itself.
fn different_indices(condition: Node) -> Option<(Clause, f32)> {
    let mut counters = condition.ancestors().filter_map(Node::loop_variable).map(Node::text);
    let (inner, outer) = (counters.next()?, counters.next()?);
    Some((Clause::And(format!("{outer} != {inner}")), cost::DIFFERENT_INDICES))
}

/// Lets in or keeps out the value 0, 1 or 2 of an input, or of a variable that is being tested.
fn small_values<'t>(analysis: &Analysis<'t>, condition: Node<'t>) -> Vec<(Clause, f32)> {
    let is_input_or_tested =
        |name: &&str| analysis.is_from_input(name) || condition.mentions(&[name]);
    let mut clauses = Vec::new();
    for name in analysis.names.usable(condition, ValueKind::Scalar).filter(is_input_or_tested) {
        let extra = if condition.mentions(&[name]) { 0.0 } else { cost::UNTESTED_VARIABLE_EXTRA };
        for (value, cost) in cost::SMALL_VALUES {
            clauses.push((Clause::Or(format!("{name} == {value}")), cost + extra));
            clauses.push((Clause::And(format!("{name} != {value}")), cost + extra));
        }
    }
    clauses
}

/// Repeats or negates a comparison that another condition makes.
fn other_comparisons<'t>(
    analysis: &Analysis<'t>,
    condition: Node<'t>,
    conditions: &[Node<'t>],
) -> Vec<(Clause, f32)> {
    let means_the_same = |name: Node<'t>| {
        analysis.declaration_of(name)
            == analysis.names.lookup(name.text(), condition, condition.start())
    };
    let others = conditions.iter().filter(|&&other| other != condition);
    let mut clauses = Vec::new();
    for comparison in distinct(others.flat_map(|other| other.find_all(Kind::Binary))) {
        if let Some(negation) = negate(comparison)
            && comparison.find_all(Kind::Name).all(means_the_same)
        {
            let same = || comparison.text().to_owned();
            clauses.extend([Clause::And(negation), Clause::And(same()), Clause::Or(same())]);
        }
    }
    clauses.into_iter().map(|clause| (clause, cost::OTHER_COMPARISON)).collect()
}

/// Writes the opposite of a comparison, in its own layout.
fn negate(comparison: Node) -> Option<String> {
    let sign = comparison.children().find(|child| child.is(Kind::Token))?;
    let mut both_ways = NEGATIONS.iter().flat_map(|&(one, other)| [(one, other), (other, one)]);
    let (_, opposite) = both_ways.find(|&(old, _)| old == sign.text())?;
    apply(sign.tree.text, comparison.range(), [&Patch::new(sign.range(), opposite)])
}

/// Adds an early return for the numbers below 2, to a function of one number that returns constants,
/// such as a test for primes.
fn return_for_smallest_case<'t>(
    analysis: &Analysis<'t>,
    function: Node<'t>,
    drafts: &mut Drafts<'t>,
) -> Option<()> {
    const RESULTS: [&str; 7] = ["0", "1", "-1", "true", "false", "True", "False"];
    let parameters = function.find_all(Kind::Parameters).next()?;
    let [parameter] = parameters.find_all(Kind::Name).collect::<Vec<_>>()[..] else { return None };
    let body = function.body().filter(|body| body.is(Kind::Block))?;
    let start = Slot::start_of(body)?;
    if !function.returns_a_value() || !analysis.holds(parameter.text(), ValueKind::Scalar) {
        return None;
    }
    let is_constant_result = |node: &Node| {
        let user = node.with_brackets().parent();
        RESULTS.contains(&node.text()) && (user.is(Kind::Return) || user.assignment().is_some())
    };
    for constant in distinct(function.descendants().filter(is_constant_result)) {
        let result = [analysis.writer.statement(&format!("return {}", constant.text()))];
        let test = [analysis.writer.if_else(&format!("{} < 2", parameter.text()), &result, &[])];
        drafts
            .insert(EditKind::AddCheck, parameter, start, cost::RETURN_BELOW_TWO, &test)
            .because("reason-smallest-case");
    }
    Some(())
}

/// Raises an input to 2 in a program that tests for divisors, of which 1 is a special case.
fn start_at_two<'t>(analysis: &Analysis<'t>, drafts: &mut Drafts<'t>) {
    let divides_by_variable = |node: Node| {
        node.operator() == "%"
            && node.sides().is_some_and(|(_, divisor)| divisor.is(Kind::Name))
            && node.with_brackets().parent().operator().ends_with('=')
    };
    if !analysis.find_all(Kind::Binary).any(divides_by_variable) {
        return;
    }
    let is_read = |statement: &Node| {
        statement.kind().is_simple_statement() && analysis.has_role(*statement, Roles::READ)
    };
    for read in analysis.statements().filter(is_read) {
        for input in read.find_all(Kind::Name).map(Node::text) {
            if analysis.is_from_input(input) && analysis.holds(input, ValueKind::Scalar) {
                let raise = [analysis.writer.assignment(input, "2")];
                let test = [analysis.writer.if_else(&format!("{input} < 2"), &raise, &[])];
                drafts
                    .insert(EditKind::AddCheck, read, Slot::after(read), cost::RAISE_TO_TWO, &test)
                    .because("reason-smallest-case");
            }
        }
    }
}
