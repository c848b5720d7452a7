//! Two things in the wrong order.

use super::Drafts;
use crate::repair::deed::Deed;
use crate::repair::patch::Patch;
use crate::repair::roles::Roles;
use crate::repair::study::Study;
use crate::syntax::tree::{Kind, Node, axis};

const LONGEST: usize = 8;

pub fn draft<'t>(study: &Study<'t>, drafts: &mut Drafts<'t>) {
    for node in study.nodes() {
        if let Some((row, column)) = node.cell().filter(|it| it.0.text() != it.1.text()) {
            drafts
                .swap(Deed::Mirror, row, column, 4.5)
                .like("axes")
                .like(format!("axes of {}", node.text()));
        }
        match node.kind() {
            Kind::Name | Kind::Field => twins(study, node, drafts),
            Kind::List | Kind::Arguments => items(study, node, drafts),
            Kind::Assignment => {
                let sides =
                    node.assigns().filter(|it| it.0.kind().is_place() && it.1.kind().is_place());
                if let Some((target, value)) = sides {
                    drafts.swap(Deed::Reorder, target, value, 5.5).like("sides");
                }
            }
            Kind::Binary
                if matches!(node.operator(), "-" | "<<" | "**" | "%")
                    && !study.plays(node, Roles::PRINT) =>
            {
                if let Some((left, right)) = node.sides() {
                    drafts.swap(Deed::Reorder, left, right, 7.0).like("operands");
                }
            }
            Kind::Other if node.is_table() => items(study, node, drafts),
            _ => {}
        }
    }
}

/// A name and the next mention of its twin, as where `y` is read before `x`.
fn twins<'t>(study: &Study<'t>, name: Node<'t>, drafts: &mut Drafts<'t>) {
    let Some(twin) = study.twins.twin(name.text()) else { return };
    let later = (name.id + 1..study.tree.nodes().len()).map(|id| study.tree.node(id));
    let mut near = later.take_while(|it| it.line() <= name.line() + 1).take(100);
    let Some(other) = near.find(|it| it.is_leaf() && [twin, name.text()].contains(&it.text()))
    else {
        return;
    };
    let is_declaration = |it| study.names.is_declaration(it);
    if other.text() != twin || is_declaration(name) != is_declaration(other) {
        return;
    }
    let is_listed = name.parent().parent().assigns().is_some_and(|it| it.1.is(Kind::List));
    let is_unpacked = name.parent().is(Kind::List) && is_declaration(name) && !is_listed;
    let cost = match () {
        () if study.plays(name, Roles::READ) && !name.parent().is(Kind::Index) || is_unpacked => {
            // Where each is only handed on, that is where it gets its meaning.
            if study.uses(name) == 1 && study.uses(other) == 1 { 5.0 } else { 3.4 }
        }
        () if name.parent().is(Kind::Declaration) => return,
        // A function is right by its own names, and it is the call that gets them wrong.
        () if name.within(Kind::Parameters).is_some() => 4.8,
        () if study.plays(name, Roles::PASS) => 3.6,
        () => 5.0,
    };
    let is_unusual = axis(name.text()).is_some_and(|(_, is_second)| is_second);
    drafts
        .swap(Deed::Mirror, name, other, if is_unusual { cost - 1.2 } else { cost })
        .like(format!("swap {twin}"));
}

fn items<'t>(study: &Study<'t>, list: Node<'t>, drafts: &mut Drafts<'t>) {
    let items = list.entries();
    if items.len() > LONGEST {
        return;
    }
    let is_table = study.plays(list, Roles::TABLE);
    let is_foreign =
        list.is(Kind::Arguments) && !study.plays(list, Roles::PASS | Roles::READ) && !is_table;
    let cost = if is_table {
        4.8
    } else if is_foreign {
        7.5
    } else {
        6.0
    };
    for (i, j) in (0..items.len()).flat_map(|j| (0..j).map(move |i| (i, j))) {
        let is_text = items[i].is(Kind::Text) != items[j].is(Kind::Text);
        if items[i].text() != items[j].text() && !is_text {
            // Counted from the end, since a table may start with a filler.
            let key = format!("items {} and {}", items.len() - i, items.len() - j);
            drafts
                .swap(Deed::Reorder, items[i], items[j], if j == i + 1 { cost } else { cost + 0.4 })
                .like(key);
        }
    }
    // A turn the other way takes the minus from one axis to the other.
    if let &[one, other] = items.as_slice()
        && one.text().starts_with('-') != other.text().starts_with('-')
        && !is_table
    {
        let negated =
            |it: Node| it.text().strip_prefix('-').map_or(format!("-{}", it.text()), Into::into);
        drafts.add(
            Deed::Flip,
            list,
            4.0,
            [one, other].map(|it| Patch::new(it.range(), negated(it))),
        );
    }
}
