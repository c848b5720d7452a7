//! Tables with the wrong entries throughout.

use super::Drafts;
use crate::repair::deed::Deed;
use crate::repair::patch::Patch;
use crate::repair::roles::Roles;
use crate::repair::study::Study;
use crate::syntax::tree::{Kind, Node};

pub fn draft<'t>(study: &Study<'t>, drafts: &mut Drafts<'t>) {
    let is_listed =
        |it: &Node| it.is_table() || it.is(Kind::Arguments) && study.plays(*it, Roles::TABLE);
    for list in study.nodes().filter(is_listed) {
        let items = list.entries();
        if (4..=8).contains(&items.len()) {
            table(list, &items, drafts);
        }
    }
    for order in study.nodes().filter(|it| it.is_spelled_order()) {
        let places = order.start() + 1..order.end() - 1;
        for (i, j) in places.clone().flat_map(|j| (places.start..j).map(move |i| (i, j))) {
            let moved =
                |to: usize, from: usize| Patch::new(to..to + 1, &study.tree.text[from..=from]);
            drafts.add(Deed::Reorder, order, 5.0, [moved(i, j), moved(j, i)]);
        }
    }
    numbered(study, drafts);
}

/// Six values in a row are 1 to 6 in some order, as the faces of a real die are.
fn numbered<'t>(study: &Study<'t>, drafts: &mut Drafts<'t>) {
    let is_value = |it: &Node| {
        it.number() > Some(0)
            && it.label() != "key"
            && !matches!(it.parent().kind(), Kind::Index | Kind::Shape | Kind::Case | Kind::Binary)
    };
    let values: Vec<_> = study.all(Kind::Number).filter(is_value).collect();
    for six in values
        .windows(6)
        .filter(|six| (1..=6).all(|face| six.iter().any(|it| it.number() == Some(face))))
    {
        drafts.add(
            Deed::Zero,
            six[0],
            4.0,
            six.iter().map(|it| Patch::new(it.range(), "0")).collect::<Vec<_>>(),
        );
    }
}

fn table<'t>(list: Node<'t>, items: &[Node<'t>], drafts: &mut Drafts<'t>) {
    let refilled = |items: &[Node], texts: &mut dyn Iterator<Item = String>| -> Vec<_> {
        let changed = items.iter().zip(texts).filter(|(item, text)| item.text() != text);
        changed.map(|(item, text)| Patch::new(item.range(), text)).collect()
    };
    if items.len() <= 5 {
        let last = &items[items.len() - 4..];
        let orders = (0..256).map(|code| [0, 2, 4, 6].map(|shift| code >> shift & 3));
        for order in orders.filter(|order| (0..4).all(|place| order.contains(&place))) {
            let patches = refilled(last, &mut order.iter().map(|&i: &usize| last[i].text().into()));
            if !patches.is_empty() {
                drafts.add(Deed::Reorder, list, 6.0, patches).like(format!("order {order:?}"));
            }
        }
        let filler = if items[0].is(Kind::List) {
            items[0].text().replace("-1", "0").replace('1', "0")
        } else {
            "0".into()
        };
        let gap = &list.tree.text[items[0].end()..items[1].start()];
        let patch = match items.len() {
            4 => Patch::insert(items[0].start(), filler + gap),
            _ => Patch::new(items[0].start()..items[1].start(), ""),
        };
        drafts.add(Deed::Offset, list, 5.0, [patch]).like("filler");
    }
    let numbers: Vec<_> = list.all(Kind::Number).collect();
    let values = || numbers.iter().filter_map(|number| number.number());
    if values().any(|value| value > 1) {
        let is_counting = values().zip(values().skip(1)).all(|(a, b)| b == a + 1);
        drafts.add(
            Deed::Zero,
            list,
            if is_counting { 3.0 } else { 6.5 },
            refilled(&numbers, &mut values().map(|_| "0".into())),
        );
    } else if values().any(|value| value != 0) {
        drafts.add(
            Deed::Flip,
            list,
            5.0,
            refilled(&numbers, &mut values().map(|value| (-value).to_string())),
        );
    }
}
