//! Puts a program's edits in order, before anything is known of how it fails.
//!
//! Programs are regular, so an edit that ends an oddity is likely to be the fix, and one that makes an
//! oddity is not. [`Regularities`] holds what a program usually writes, and prices each edit by it.

use rustc_hash::{FxHashMap, FxHashSet};
use std::ops::Range;

use super::costs::ranking as cost;
use super::edits::{Change, Edit, draft_all};
use super::{Analysis, apply};
use crate::syntax::tree::{Kind, Node, ValueKind, without_spaces, words};

/// How many levels above an edit the code for one axis is looked for.
const AXIS_DEPTH: usize = 5;

/// How many levels above an edit the cell is looked for whose index it changes.
const CELL_DEPTH: usize = 4;

/// Only this many of the cheapest drafts are ranked. It is several times what a search can try.
const MAX_EDITS: usize = 15_000;

/// How many of a loop's sums are searched for a look at the next element.
const SUMS_SEARCHED: usize = 50;

/// Returns the distinct edits of a program, the likeliest first.
pub fn rank_edits<'t>(analysis: &Analysis<'t>) -> Vec<Edit<'t>> {
    let regularities = Regularities::of(analysis);
    let mut edits = draft_all(analysis);
    sort(&mut edits);
    edits.truncate(MAX_EDITS);
    edits.retain(|edit| changes_the_code(analysis, edit));
    for edit in edits.iter_mut().take_while(|_| !analysis.is_out_of_time()) {
        edit.cost += regularities.extra_cost(edit);
    }
    analysis.additions.adjust_costs(analysis, &mut edits);
    sort(&mut edits);
    merge_repeats(edits)
}

fn sort(edits: &mut [Edit]) {
    let position = |edit: &Edit| edit.changes[0].site.id;
    edits.sort_by(|one, other| {
        one.cost.total_cmp(&other.cost).then(position(one).cmp(&position(other)))
    });
}

/// Whether an edit's patches can all be made, and make a difference.
fn changes_the_code(analysis: &Analysis, edit: &Edit) -> bool {
    let code = &analysis.tree.uncommented;
    apply(code, edit.span(), edit.patches()).is_some_and(|edited| edited != code[edit.span()])
}

/// Keeps the first of the edits that have the same patches, and gives it the kinds of them all.
fn merge_repeats(edits: Vec<Edit>) -> Vec<Edit> {
    let (mut ranks, mut distinct) = (FxHashMap::default(), Vec::<Edit>::new());
    for edit in edits {
        let mut patches: Vec<_> = edit.patches().cloned().collect();
        patches.sort_by_key(|patch| patch.range.start);
        let rank = *ranks.entry(patches).or_insert(distinct.len());
        match distinct.get_mut(rank) {
            Some(first) => first.kinds |= edit.kinds,
            None => distinct.push(edit),
        }
    }
    distinct
}

struct Regularities<'a, 't> {
    analysis: &'a Analysis<'t>,
    /// How often each element, such as `board[nx][ny]`, appears in the source.
    element_counts: FxHashMap<String, usize>,
    /// The text of each [`per_axis_unit`].
    units: FxHashSet<String>,
}

/// The bytes of what is usually written once for each axis: a comparison, an assignment, or the header
/// of a loop over a range.
fn per_axis_unit(node: Node) -> Option<Range<usize>> {
    match node.kind() {
        Kind::ForEach | Kind::ForClause => {
            Some(node.start()..node.child_by_field(&["right"])?.end())
        }
        Kind::Assignment | Kind::Declarator => Some(node.range()),
        _ => node.is_ordering().then(|| node.range()),
    }
}

impl<'a, 't> Regularities<'a, 't> {
    fn of(analysis: &'a Analysis<'t>) -> Self {
        let mut element_counts = FxHashMap::default();
        for element in analysis.find_all(Kind::Index) {
            *element_counts.entry(without_spaces(element.text())).or_default() += 1;
        }
        let ranges = analysis.nodes().filter_map(per_axis_unit);
        let units = ranges.map(|range| without_spaces(&analysis.tree.uncommented[range])).collect();
        Self { analysis, element_counts, units }
    }

    fn extra_cost(&self, edit: &Edit) -> f32 {
        // A cleanup takes out what is no part of the program, so it has no regularity to keep.
        if edit.is_cleanup {
            return 0.0;
        }
        let at_each_site = edit.changes.iter().map(|change| {
            self.repeated_clause(edit, change.site)
                + self.rare_cell(edit, change.site)
                + self.half_open_range(change)
                + self.self_assignment(edit, change.site)
                + same_name_assignment(change.site)
        });
        at_each_site.sum::<f32>() / edit.changes.len() as f32
            + self.symmetry(edit)
            + self.unused_variables(edit)
    }

    /// The code in a range as an edit leaves it.
    fn after(&self, edit: &Edit, range: Range<usize>) -> Option<String> {
        apply(&self.analysis.tree.uncommented, range, edit.patches())
    }

    /// Prices an edit that leaves an assignment with the same code on both sides.
    fn self_assignment(&self, edit: &Edit, site: Node) -> f32 {
        let assignment = site.ancestors().find(|outer| outer.assignment().is_some());
        let after = assignment.and_then(|assignment| self.after(edit, assignment.range()));
        let sides = after.as_ref().and_then(|after| after.split_once('='));
        match sides {
            Some((left, right)) if without_spaces(left) == without_spaces(right) => {
                cost::SELF_ASSIGNMENT_EXTRA
            }
            _ => 0.0,
        }
    }

    /// Prices making or ending a repeat among the clauses of a condition.
    fn repeated_clause(&self, edit: &Edit, site: Node) -> f32 {
        let mut around = site.ancestors().take_while(|outer| !outer.is_statement());
        let Some(chain) = around.find(|outer| outer.operands().len() > 2) else { return 0.0 };
        let count_repeats = |text: &str| {
            // A plus inside brackets does not part two clauses, so it is masked.
            let (mut depth, mut masked) = (0, String::new());
            for c in text.chars() {
                depth += i32::from("([".contains(c)) - i32::from(")]".contains(c));
                masked.push(if depth > 0 && c == '+' { '#' } else { c });
            }
            let clauses: Vec<_> = masked.split(chain.operator()).map(without_spaces).collect();
            (clauses.len() - clauses.iter().collect::<FxHashSet<_>>().len()) as f32
        };
        let Some(after) = self.after(edit, chain.range()) else { return 0.0 };
        let added = count_repeats(&after) - count_repeats(&chain.tree.uncommented[chain.range()]);
        cost::REPEATED_CLAUSE_EXTRA * added.clamp(-1.0, 1.0)
    }

    /// Prices a change to a limit of the form `0 <= i < n`, which is usual in a program with lists.
    fn half_open_range(&self, change: &Change) -> f32 {
        let (site, the_loop) = (change.site, change.site.header_loop());
        let looks_ahead = |the_loop: Node| {
            let next = the_loop.loop_variable().map(|variable| format!("{}+1", variable.text()));
            the_loop
                .find_all(Kind::Binary)
                .take(SUMS_SEARCHED)
                .any(|sum| Some(without_spaces(sum.text())) == next)
        };
        let starts_at_one = |the_loop: Node| {
            let start = the_loop.descendants().find_map(Node::assignment);
            start.is_some_and(|(_, value)| {
                value.text() == "1" && value.header_loop() == Some(the_loop)
            })
        };
        // A wrong name in such a limit is as likely as anywhere else.
        let is_renaming = site.is(Kind::Name)
            && change.patches.iter().all(|patch| self.analysis.names.is_own(&patch.text));
        if the_loop.is_some_and(looks_ahead) {
            cost::LOOKS_AHEAD_EXTRA
        } else if self.element_counts.is_empty() || !self.is_in_half_open_range(site) {
            0.0
        } else if the_loop.is_some_and(starts_at_one) {
            cost::STARTS_AT_ONE_EXTRA
        } else if is_renaming {
            0.0
        } else {
            cost::BREAKS_HALF_OPEN_EXTRA
        }
    }

    /// Whether a node is a part of a limit such as `0 <= i` or `i < n`, or of a loop over `range(n)`.
    fn is_in_half_open_range(&self, site: Node) -> bool {
        let parent = site.parent();
        let is_size = |node: Node| match node.kind() {
            Kind::Name => self.analysis.is_from_input(node.text()),
            kind => matches!(kind, Kind::Call | Kind::Member) && node.is_length(),
        };
        if parent.is_ordering() {
            let is_end = |node: Node| node.text() == "0" || is_size(node);
            let is_half_open = |left: Node, sign: Node, right: Node| match sign.text() {
                "<" | ">=" => is_end(right),
                "<=" | ">" => left.text() == "0" && !is_end(right) && !right.is(Kind::Number),
                _ => false,
            };
            let chain: Vec<_> = parent.children().collect();
            return chain
                .windows(3)
                .any(|three| three.contains(&site) && is_half_open(three[0], three[1], three[2]));
        }
        // Otherwise it may be the start or the whole range of a loop from 0 to a size.
        let range = site
            .header_loop()
            .and_then(|the_loop| the_loop.child_by_field(&["condition", "right"]));
        let runs_to_a_size = |range: Node| {
            range.find_all(Kind::Number).all(|number| number.text() == "0")
                && range.descendants().any(is_size)
        };
        range.is_some_and(runs_to_a_size)
            && (site.text() == "0" || parent.is(Kind::Arguments) && parent.parts().count() == 1)
    }

    /// Prices a change to a cell's indices by how often the program writes the old and the new cell.
    fn rare_cell(&self, edit: &Edit, site: Node) -> f32 {
        let Some(cell) =
            site.ancestors().skip(1).take(CELL_DEPTH).find(|outer| outer.cell().is_some())
        else {
            return 0.0;
        };
        let count =
            |text: &str| self.element_counts.get(&without_spaces(text)).copied().unwrap_or(0);
        match self.after(edit, cell.range()).map_or(0, |text| count(&text)) {
            new_count if new_count > count(cell.text()) => cost::TO_COMMONER_CELL_EXTRA,
            0 => cost::TO_UNSEEN_CELL_EXTRA,
            _ => 0.0,
        }
    }

    /// Prices an edit in one place that makes the two axes agree, or differ.
    fn symmetry(&self, edit: &Edit) -> f32 {
        let [Change { site, patches }] = edit.changes.as_slice() else { return 0.0 };
        let unit = site.ancestors().take(AXIS_DEPTH).find_map(per_axis_unit);
        let Some(unit) = unit.filter(|_| patches.len() == 1) else { return 0.0 };
        let has_counterpart = |text: &str| {
            // Both axes may well share a loop's variable, though it has a counterpart.
            [&FxHashSet::default(), &self.analysis.loop_variables].into_iter().any(|kept| {
                let swapped = without_spaces(&self.analysis.axes.swap_except(text, kept));
                swapped != without_spaces(text) && self.units.contains(&swapped)
            })
        };
        let before = has_counterpart(&site.tree.uncommented[unit.clone()]);
        match (before, self.after(edit, unit).is_some_and(|text| has_counterpart(&text))) {
            (false, true) => cost::MAKES_SYMMETRY_EXTRA,
            (true, false) => cost::BREAKS_SYMMETRY_EXTRA,
            _ => 0.0,
        }
    }

    /// Prices the first use of a variable, and the loss of its last.
    fn unused_variables(&self, edit: &Edit) -> f32 {
        let names = &self.analysis.names;
        let mut gains: FxHashMap<&str, i64> = FxHashMap::default();
        for patch in edit.patches() {
            let removed =
                words(&self.analysis.tree.uncommented[patch.range.clone()]).map(|word| (word, -1));
            for (word, gain) in removed.chain(words(&patch.text).map(|word| (word, 1))) {
                *gains.entry(word).or_default() += gain;
            }
        }
        gains.retain(|&word, _| {
            word != "_" && names.value_kind(word).is_some_and(|held| held != ValueKind::Function)
        });
        let extras = gains.into_iter().map(|(name, gain)| match names.use_count(name) as i64 {
            0 if gain > 0 => cost::USES_UNUSED_EXTRA,
            reads if reads > 0 && reads + gain == 0 => cost::LEAVES_UNUSED_EXTRA,
            _ => 0.0,
        });
        extras.sum::<f32>().clamp(cost::USES_UNUSED_EXTRA, cost::LEAVES_UNUSED_EXTRA)
    }
}

/// Prices a change to an assignment such as `this.row = row`.
fn same_name_assignment(site: Node) -> f32 {
    match site.nearby_assignment() {
        Some((target, value))
            if target.is(Kind::Member) && words(target.text()).last() == Some(value.text()) =>
        {
            cost::BREAKS_SAME_NAME_EXTRA
        }
        _ => 0.0,
    }
}
