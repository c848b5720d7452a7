//! The same edit in several places: both loops of a scan, or one name for another throughout.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Draft, Edit};
use crate::repair::deed::{Deed, Deeds};
use crate::repair::study::Study;
use crate::syntax::tree::{Kind, Node};

const MOST_PLACES: usize = 12;

pub fn joined<'t>(study: &Study, drafts: &[Draft<'t>]) -> Vec<Edit<'t>> {
    let mut alike: FxHashMap<_, Vec<&Draft>> = FxHashMap::default();
    for draft in drafts {
        for key in &draft.likeness {
            // All of them, and those that are used in the same way.
            for roles in [None, Some(study.roles(draft.change.site))] {
                alike.entry((key, roles)).or_default().push(draft);
            }
        }
    }
    let mut edits = Vec::new();
    for mut drafts in alike.into_values().take_while(|_| !study.is_late()) {
        drafts.sort_by_key(|draft| draft.change.site.id);
        let sites: Vec<_> = drafts.iter().map(|draft| draft.change.site).collect();
        let groups = groups(&sites).into_iter().take_while(|_| !study.is_late());
        edits.extend(
            groups.map(|group| {
                joint(study, &group.into_iter().map(|i| drafts[i]).collect::<Vec<_>>())
            }),
        );
    }
    edits
}

/// Neighbours in pairs, and all that are inside any one piece of the program.
fn groups(sites: &[Node]) -> FxHashSet<Vec<usize>> {
    let mut groups = FxHashSet::default();
    for (i, pair) in sites.windows(2).enumerate() {
        let partners = (i + 1..sites.len().min(i + 5))
            .filter(|&j| j == i + 1 || are_parallel(sites[i], sites[j]));
        groups.extend(partners.map(|j| vec![i, j]));
        let Some(around) = pair[0].outwards().find(|node| node.contains(pair[1])) else { continue };
        let first = sites.partition_point(|site| site.id < around.id);
        let inside = (first..sites.len()).take_while(|&j| around.contains(sites[j]));
        groups.insert(inside.take(MOST_PLACES + 1).collect());
    }
    let is_apart = |group: &[usize]| group.windows(2).all(|pair| sites[pair[0]] != sites[pair[1]]);
    groups.retain(|group| group.len() <= MOST_PLACES && is_apart(group));
    groups
}

/// Whether two nodes have the same part in their statements.
fn are_parallel(one: Node, other: Node) -> bool {
    one.label() == other.label() && one.parent().kind() == other.parent().kind()
}

fn joint<'t>(study: &Study, drafts: &[&Draft<'t>]) -> Edit<'t> {
    let changes: Vec<_> = drafts.iter().map(|draft| draft.change.clone()).collect();
    let first = changes[0].site;
    let is_uniform = changes
        .iter()
        .all(|it| study.roles(it.site) == study.roles(first) && are_parallel(it.site, first));
    let is_close = changes.windows(2).all(|pair| are_neighbours(pair[0].site, pair[1].site));
    // Words that each become the other have changed places.
    let is_swap =
        changes.iter().any(|it| it.patches.iter().any(|patch| patch.text == first.text()));
    let is_pair = !is_swap && study.twins.twin(first.text()) == Some(changes[1].site.text());
    // What is done for both axes is usually wrong for both, so a close pair beats either half.
    let spread = match (is_uniform, is_close) {
        // The entries of a table have nothing in common but their values.
        _ if first.is(Kind::Number) && first.outwards().take(2).any(Node::is_table) => 3.0,
        _ if first.parent().is_table() && !is_swap && first.parent().parent().is_table() => 2.0,
        (true, true) if first.is(Kind::Name) && !first.parent().is_ordering() && !is_pair => 0.3,
        (true, true) => -0.7,
        (true, false) => 0.8,
        (false, true) => 1.5,
        (false, false) => 2.5,
    };
    let mean = drafts.iter().map(|draft| draft.cost).sum::<f32>() / drafts.len() as f32;
    let swapped: Deeds = is_swap.then_some(Deed::Reorder).into_iter().collect();
    let deeds = drafts.iter().fold(swapped, |all, it| all.and(it.deeds));
    Edit { deeds, cost: mean + spread + 0.3 * (changes.len() - 2).min(4) as f32, changes }
}

/// Whether they are in one statement, in two that follow each other, or in a loop and its first.
fn are_neighbours(one: Node, other: Node) -> bool {
    let (Some(one), Some(other)) = (one.statement(), other.statement()) else {
        return one.line() + 2 > other.line();
    };
    let first_inside = one.inside().skip(1).find(|it| it.is_statement());
    let next = one.following().and_then(|it| it.inside().find(|it| it.is_statement()));
    let is_in_branch =
        one.parent().is_branch() && other.parent().is_branch() && one.line() + 3 >= other.line();
    one == other
        || first_inside == Some(other)
        || next == Some(other) && one.parent() == other.parent()
        || is_in_branch
}
