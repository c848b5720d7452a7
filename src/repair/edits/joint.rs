//! Joins drafts that do the same in several places, such as both loops of a scan, into one edit.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Draft, Edit};
use crate::problem::EditKind;
use crate::repair::Analysis;
use crate::repair::costs::edits::joint as cost;
use crate::syntax::tree::{Kind, Node};

/// One slip is not made in more places than this: three for each of four directions.
const MAX_SITES: usize = 12;

/// A draft is paired with the next, and with similar ones among this many after it.
const PARTNERS: usize = 4;

/// Statements in two branches are neighbours if they are within this many lines.
const BRANCH_LINES: usize = 3;

pub fn join<'t>(analysis: &Analysis, drafts: &[Draft<'t>]) -> Vec<Edit<'t>> {
    let mut groups: FxHashMap<_, Vec<&Draft>> = FxHashMap::default();
    for draft in drafts {
        for key in &draft.groups {
            // One group has all with the key, and another only those with the same roles.
            for roles in [None, Some(analysis.roles(draft.site()))] {
                groups.entry((key, roles)).or_default().push(draft);
            }
        }
    }
    let mut edits = Vec::new();
    for mut group in groups.into_values().take_while(|_| !analysis.is_out_of_time()) {
        group.sort_by_key(|draft| draft.site().id);
        let sites: Vec<_> = group.iter().map(|draft| draft.site()).collect();
        for subset in likely_subsets(&sites) {
            let members: Vec<_> = subset.into_iter().map(|i| group[i]).collect();
            let mut edit = joint_edit(analysis, &members);
            if leaves_out_a_clause(&members, &sites) {
                edit.cost += cost::SOME_CLAUSES_EXTRA;
            }
            edits.push(edit);
        }
    }
    edits
}

/// Chooses which sites to edit together, as lists of their indices: pairs of neighbours, and all that
/// are inside any one piece of the program.
fn likely_subsets(sites: &[Node]) -> FxHashSet<Vec<usize>> {
    let mut subsets = FxHashSet::default();
    for (i, pair) in sites.windows(2).enumerate() {
        let partners = (i + 1..sites.len()).take(PARTNERS);
        let partners = partners.filter(|&j| j == i + 1 || are_parallel(sites[i], sites[j]));
        subsets.extend(partners.map(|j| vec![i, j]));
        let Some(around) = pair[0].ancestors().find(|node| node.contains(pair[1])) else {
            continue;
        };
        let first = sites.partition_point(|site| site.id < around.id);
        let inside = (first..sites.len()).take_while(|&j| around.contains(sites[j]));
        subsets.insert(inside.take(MAX_SITES + 1).collect());
    }
    let are_distinct =
        |subset: &[usize]| subset.windows(2).all(|pair| sites[pair[0]] != sites[pair[1]]);
    subsets.retain(|subset| subset.len() <= MAX_SITES && are_distinct(subset));
    subsets
}

/// Whether some drafts are all in one condition, and leave out a similar site in it.
fn leaves_out_a_clause(drafts: &[&Draft], sites: &[Node]) -> bool {
    let mut around = drafts[0].site().ancestors().take_while(|outer| !outer.is_statement());
    let Some(condition) = around.find(|outer| outer.field() == "condition") else { return false };
    let first = sites.partition_point(|site| site.id < condition.id);
    let inside = sites[first..].iter().take_while(|&&site| condition.contains(site));
    // The two signs of Python's `0 < i < n` are not alike.
    let place = |site: Node| site.parent().children().position(|child| child == site);
    let alike = inside.filter(|&&site| place(site) == place(drafts[0].site()));
    drafts.iter().all(|draft| condition.contains(draft.site())) && alike.count() > drafts.len()
}

/// Whether two nodes stand in the same position in their parents, as two right operands do.
fn are_parallel(one: Node, other: Node) -> bool {
    one.field() == other.field() && one.parent().kind() == other.parent().kind()
}

/// Makes one edit of several drafts. It costs their mean, adjusted by how alike and close they are.
fn joint_edit<'t>(analysis: &Analysis, drafts: &[&Draft<'t>]) -> Edit<'t> {
    let mut edit = drafts[0].edit.clone();
    for other in &drafts[1..] {
        edit.changes.extend_from_slice(&other.edit.changes);
        edit.kinds |= other.edit.kinds;
        edit.cost += other.edit.cost;
    }
    let first = drafts[0].site();
    let are_alike = drafts
        .iter()
        .map(|draft| draft.site())
        .all(|site| analysis.roles(site) == analysis.roles(first) && are_parallel(site, first));
    let are_close = drafts.windows(2).all(|pair| are_neighbours(pair[0].site(), pair[1].site()));
    // Words that each become the other have changed places.
    let is_swap = edit.patches().any(|patch| patch.text == first.text());
    let is_axis_pair =
        !is_swap && analysis.axes.counterpart(first.text()) == Some(drafts[1].site().text());
    let is_renaming = first.is(Kind::Name) && !first.parent().is_ordering() && !is_axis_pair;
    let spread = match (are_alike, are_close) {
        _ if first.is(Kind::Number) && first.parent().is_table() => cost::TABLE_ENTRIES_EXTRA,
        _ if first.parent().is_table() && !is_swap && first.parent().parent().is_table() => {
            cost::TABLE_ROWS_EXTRA
        }
        (true, true) if is_renaming => cost::RENAMING_EXTRA,
        (true, true) => cost::ALIKE_AND_CLOSE_EXTRA,
        (true, false) => cost::ALIKE_EXTRA,
        (false, true) => cost::CLOSE_EXTRA,
        (false, false) => cost::SCATTERED_EXTRA,
    };
    let further_sites = (drafts.len() - 2).min(cost::CHARGED_SITES);
    let extra = if drafts.iter().all(|draft| draft.edit.is_obvious()) {
        cost::OBVIOUS_SITE_EXTRA * (1 + further_sites) as f32
    } else {
        spread + cost::SITE_EXTRA * further_sites as f32
    };
    edit.cost = edit.cost / drafts.len() as f32 + extra;
    if is_swap {
        edit.kinds |= EditKind::Reorder.into();
    }
    edit
}

/// Whether they are in one statement, in two that follow each other, in a loop and its first
/// statement, or in two short branches.
fn are_neighbours(one: Node, other: Node) -> bool {
    let (Some(one), Some(other)) = (one.statement(), other.statement()) else {
        return one.line() + 1 >= other.line();
    };
    let first_inside = one.descendants().skip(1).find(|node| node.is_statement());
    let next = one.next_node().and_then(|next| next.descendants().find(|node| node.is_statement()));
    let are_in_branches = one.parent().is_branch() && other.parent().is_branch();
    one == other
        || first_inside == Some(other)
        || next == Some(other) && one.parent() == other.parent()
        || are_in_branches && one.line() + BRANCH_LINES >= other.line()
}
