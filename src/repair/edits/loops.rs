//! Edits that add what is due before a loop or in each round: a reset, a reversal or a first value.

use super::rewrites::fill_variables;
use super::{Drafts, Slot};
use crate::problem::{EditKind, Roles};
use crate::repair::costs::edits::loops as cost;
use crate::repair::{Analysis, Patch};
use crate::syntax::tree::{Kind, Node, ValueKind, distinct, words};

/// The methods that add to a list, in any language.
const APPENDS: &[&str] =
    &["append", "extend", "add", "addAll", "push", "push_back", "emplace_back"];

/// A loop, with the slots where something may be missing.
#[derive(Clone, Copy)]
struct Loop<'t> {
    node: Node<'t>,
    round_start: Slot<'t>,
    is_nested: bool,
}

pub fn draft<'t>(analysis: &Analysis<'t>, drafts: &mut Drafts<'t>) {
    for node in analysis.nodes().filter(|node| node.kind().is_loop()) {
        save_length_before_loop(analysis, node, drafts);
        search_a_set(analysis, node, drafts);
        keep_input(analysis, node, drafts);
        let Some(round_start) = node.body().and_then(Slot::start_of) else {
            continue;
        };
        let is_nested = node.parent().enclosing_loop().is_some();
        let the_loop = Loop { node, round_start, is_nested };
        for name in analysis.names.around(node, Kind::Name).map(Node::text) {
            let Some(declared) = analysis.names.lookup(name, node, node.start()) else { continue };
            reset(analysis, the_loop, declared, drafts);
            if analysis.holds(name, ValueKind::List) {
                add_omissions(analysis, the_loop, declared, drafts);
            }
        }
    }
}

/// Gives a variable that the loop changes its first value again.
fn reset<'t>(
    analysis: &Analysis<'t>,
    the_loop: Loop<'t>,
    declared: Node<'t>,
    drafts: &mut Drafts<'t>,
) {
    let name = declared.text();
    let starts_with_name = |node: Node| words(node.text()).next() == Some(name);
    let first_value = match declared.parent().assignment() {
        Some((_, value)) if !value.kind().is_place() => value.text(),
        _ if analysis.holds(name, ValueKind::Scalar) => "0",
        _ => return,
    };
    let is_changed = the_loop.node.descendants().any(|node| {
        matches!(node.kind(), Kind::Assignment | Kind::Update | Kind::Call)
            && starts_with_name(node)
    });
    let can_be_assigned = !first_value.starts_with('{') && !first_value.contains('\n');
    if !is_changed || !can_be_assigned || analysis.is_from_input(name) {
        return;
    }
    // What is counted up in an inner loop and tested in this one belongs to one round.
    let is_tested = the_loop.node.find_all(Kind::Binary).any(|test| {
        (test.field() == "condition" || test.parent().field() == "condition")
            && starts_with_name(test)
    });
    let extra = if is_tested && !analysis.loop_variables.contains(name) {
        cost::TALLY_EXTRA
    } else {
        the_loop.nesting_cost()
    };
    let is_grown = analysis.holds(name, ValueKind::List) && is_grown(analysis, declared);
    let cost = if is_grown { cost::RESET_GROWN_LIST } else { cost::RESET_OTHER };
    let reset = [analysis.writer.assignment(name, first_value)];
    drafts.insert(EditKind::Reset, declared, the_loop.round_start, cost + extra, &reset);
    // A variable that still has its first value needs no reset. Assigning it again changes nothing,
    // unless that happens to hide an uninitialized member.
    let is_untouched = declared.parent().assignment().is_some()
        && declared.statement().map(Node::parent) == Some(the_loop.node.parent())
        && !uses_of(declared).any(|name| name.id > declared.id && name.id < the_loop.node.id);
    if is_untouched {
        return;
    }
    let before = Slot::before(the_loop.node);
    drafts
        .insert(EditKind::Zero, declared, before, cost::RESET_BEFORE_LOOP + extra, &reset)
        .because("reason-reset");
}

impl Loop<'_> {
    fn nesting_cost(self) -> f32 {
        if self.is_nested { cost::INNER_LOOP_EXTRA } else { 0.0 }
    }
}

/// Adds each statement that people forget about a list in this language.
fn add_omissions<'t>(
    analysis: &Analysis<'t>,
    the_loop: Loop<'t>,
    list: Node<'t>,
    drafts: &mut Drafts<'t>,
) {
    let is_used = the_loop.node.find_all(Kind::Name).any(|name| name.text() == list.text());
    let (before, after) = (Slot::before(the_loop.node), Slot::after(the_loop.node));
    for omission in analysis.dialect.omissions {
        let sets_an_element = omission.template.starts_with("$a[");
        let suits_list =
            if sets_an_element { is_set_by_index(list) } else { is_grown(analysis, list) };
        let slots = match omission.kind {
            _ if !suits_list => continue,
            // A list may be filled by a function that the loop calls.
            EditKind::Reset if is_used || !the_loop.is_nested => {
                vec![
                    (the_loop.round_start, the_loop.nesting_cost()),
                    (after, cost::CLEAR_AFTER_LOOP_EXTRA),
                ]
            }
            _ if !is_used => continue,
            EditKind::Reverse => vec![(before, 0.0), (after, cost::REVERSE_AFTER_LOOP_EXTRA)],
            _ => vec![(before, 0.0)],
        };
        for (template, variable_cost) in fill_variables(analysis, the_loop.node, omission.template)
        {
            let statement = [analysis.writer.statement(&template.replace("$a", list.text()))];
            for &(slot, slot_cost) in &slots {
                let cost = omission.cost + variable_cost + slot_cost;
                drafts.insert(omission.kind, list, slot, cost, &statement);
            }
        }
    }
}

/// Takes the length of a list once, before a loop that adds to it.
fn save_length_before_loop<'t>(
    analysis: &Analysis<'t>,
    the_loop: Node<'t>,
    drafts: &mut Drafts<'t>,
) {
    let is_length = |node: &Node| {
        let is_whole =
            matches!(node.kind(), Kind::Call | Kind::Member) && !node.parent().is(Kind::Call);
        // Two words are a list and its length, as in `len(a)` or `a.size()`.
        is_whole && node.is_length() && words(node.text()).count() == 2
    };
    let lengths: Vec<_> = the_loop.descendants().filter(is_length).collect();
    let Some(&first) = lengths.first() else { return };
    let name = analysis.unused_name("length");
    let declaration = analysis.writer.declaration(&name, first.text());
    if words(the_loop.text()).any(|word| APPENDS.contains(&word))
        && let Some(mut patches) = Slot::before(the_loop).insert(&[declaration])
    {
        let uses = lengths.iter().filter(|length| length.text() == first.text());
        patches.extend(uses.map(|length| Patch::new(length.range(), &name)));
        let cost = if grows_its_own_limit(the_loop, first) {
            cost::MEASURE_ONCE_TO_END_LOOP
        } else {
            cost::MEASURE_ONCE
        };
        drafts.add(EditKind::Move, first, cost, patches).because("reason-grows-in-loop");
    }
}

/// Whether a loop runs up to the length of a list, and adds to that list in every round.
fn grows_its_own_limit(the_loop: Node, length: Node) -> bool {
    let is_limit = the_loop.condition().is_some_and(|condition| condition.contains(length));
    let adds_to_list = |statement: &Node| {
        let mut words = words(statement.text());
        words.next().is_some_and(|list| length.mentions(&[list]))
            && words.next().is_some_and(|method| APPENDS.contains(&method))
    };
    is_limit && the_loop.body().is_some_and(|body| body.statements().iter().any(adds_to_list))
}

/// Saves an input that a loop uses up, for the code after the loop that wants it as it was read.
fn keep_input<'t>(analysis: &Analysis<'t>, the_loop: Node<'t>, drafts: &mut Drafts<'t>) {
    let (siblings, index) = the_loop.siblings();
    let targets =
        the_loop.find_all(Kind::Assignment).filter_map(|assignment| assignment.parts().next());
    let is_used_up = |target: &Node| {
        analysis.is_from_input(target.text()) && !analysis.has_role(*target, Roles::READ)
    };
    for input in distinct(targets.filter(is_used_up)) {
        let later =
            siblings[index + 1..].iter().flat_map(|statement| statement.find_all(Kind::Name));
        let uses: Vec<_> = later.filter(|name| name.text() == input.text()).collect();
        let name = analysis.unused_name("original");
        let save =
            Slot::before(the_loop).insert(&[analysis.writer.declaration(&name, input.text())]);
        if let (Some(&first), Some(mut patches)) = (uses.first(), save) {
            patches.extend(uses.iter().map(|used| Patch::new(used.range(), &name)));
            drafts
                .add(EditKind::Add, first, cost::KEEP_INPUT, patches)
                .because("reason-overwritten");
        }
    }
}

/// Makes a set of a list that a loop only searches with Python's `in`, which is O(n) on a list.
fn search_a_set<'t>(analysis: &Analysis<'t>, the_loop: Node<'t>, drafts: &mut Drafts<'t>) {
    let is_searched = |name: Node| {
        let previous = analysis.tree.node(name.id - 1);
        name.parent().is(Kind::Binary)
            && previous.text().ends_with("in")
            && !analysis.tree.language.has_braces()
    };
    for list in distinct(the_loop.find_all(Kind::Name).filter(|&name| is_searched(name))) {
        let searches = || the_loop.find_all(Kind::Name).filter(|name| name.text() == list.text());
        let is_list = analysis.first_value(list).is_some_and(|value| value.text().starts_with('['));
        if is_list
            && searches().all(is_searched)
            && the_loop.parent().enclosing(Kind::ForEach).is_none()
        {
            // A set cannot hold lists, so points that are lists become tuples.
            let sought = searches().filter_map(|name| name.parent().parts().next());
            let points: Vec<_> =
                sought.filter(|item| item.is(Kind::List) && item.text().starts_with('[')).collect();
            let items = match points.is_empty() {
                true => list.text().to_owned(),
                false => format!("map(tuple, {})", list.text()),
            };
            let convert = [analysis.writer.assignment(list.text(), &format!("set({items})"))];
            let Some(mut patches) = Slot::before(the_loop).insert(&convert) else { continue };
            patches.extend(points.into_iter().map(as_tuple));
            drafts
                .add(EditKind::Add, list, cost::SEARCH_A_SET, patches)
                .because("reason-slow-search");
        }
    }
}

/// Writes a list's items in round brackets, with a space before them if a keyword stands there.
fn as_tuple(list: Node) -> Patch {
    let follows_word = list.tree.text[..list.start()].ends_with(char::is_alphabetic);
    let items = &list.text()[1..list.text().len() - 1];
    let space = if follows_word { " " } else { "" };
    let comma =
        if list.parts().count() == 1 && !items.trim_end().ends_with(',') { "," } else { "" };
    Patch::new(list.range(), format!("{space}({items}{comma})"))
}

/// Finds each mention of a variable in the block that declares it.
fn uses_of(declared: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let scope =
        declared.ancestors().find(|outer| matches!(outer.kind(), Kind::Block | Kind::Members));
    let names = scope.into_iter().flat_map(|scope| scope.find_all(Kind::Name));
    names.filter(move |name| name.text() == declared.text())
}

/// Whether a statement empties a list that is only ever filled by index, and so cannot grow back.
pub fn empties_an_array<'t>(analysis: &Analysis<'t>, statement: Node<'t>) -> bool {
    let clears = statement.is(Kind::ExpressionStatement) && statement.mentions(&["clear"]);
    let list = statement.find_all(Kind::Name).next().and_then(|name| analysis.declaration_of(name));
    list.is_some_and(|list| clears && is_set_by_index(list) && !is_grown(analysis, list))
}

fn is_set_by_index(list: Node) -> bool {
    uses_of(list).any(|name| name.parent().is(Kind::Index) && name.parent().field() == "left")
}

/// Whether it is a list that items are added to, and not an array or some other object.
fn is_grown(analysis: &Analysis, list: Node) -> bool {
    uses_of(list).filter(|&name| !analysis.has_role(name, Roles::PRINT)).any(|name| {
        let method = name.next_node().and_then(Node::next_node).map_or("", Node::text);
        APPENDS.contains(&method)
            || name.field() == "left" && name.parent().operator() == "+="
            || name.is_iterated() && !analysis.has_role(list, Roles::TABLE)
    })
}

/// Whether it is a list that a loop goes through, and adds to as it does so.
pub fn grows_while_iterated(list: Node) -> bool {
    let is_added_to = |other: Node| {
        let method = other.next_node().and_then(Node::next_node).map_or("", Node::text);
        other.text() == list.text() && APPENDS.contains(&method)
    };
    let body = list.is_iterated().then(|| list.parent().body()).flatten();
    body.is_some_and(|body| body.descendants().any(is_added_to))
}
