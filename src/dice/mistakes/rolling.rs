//! Slips in the rolls and the first faces. Most are inferred, and get their names here.

use std::sync::Arc;

use super::List;
use crate::dice::game::NOT_A_NUMBER;
use crate::dice::tables::{FIRST, STILL, Table, Tables, overwriting};
use crate::dice::variation::Rules;
use crate::dice::{Direction, Face};
use crate::problem::{NO_BREAKS, Patch, RARE, Rarity, Slip, Stage, UNUSUAL, reorderings};
use crate::translation::{Phrase, paragraph, phrase};

/// Slips that spoil several rolls at once, which would be too many to infer.
pub fn choosing(list: &mut List) {
    let [e, w, n, s] = Direction::ALL.map(Some);
    let mixed = reorderings(Direction::ALL).into_iter().filter(|it| it[0].opposite() != it[1]);
    // The other orders are these on a mirrored or turned die.
    for ways in mixed.filter(|it| it[0] == Direction::East && it[1] == Direction::North) {
        list.add(RARE, "rolls-mixed-up", move |rules| rules.rolls = ways.map(Some));
    }
    for rolls in [[None, e, w, n], [w, n, s, None], [w, n, s, s]] {
        list.add(RARE, "rolls-off-by-one", move |rules| rules.rolls = rolls);
    }
    list.add(UNUSUAL, "every-roll-alike", move |rules| rules.rolls = [s; 4]);
    list.add(UNUSUAL, "every-roll-loses-two-faces", |rules| rules.keeps_the_axle = false);
    list.add(UNUSUAL, "rolls-fall-through", |rules| rules.falls = NO_BREAKS);
}

fn slip(id: String, named: (Rarity, String, Phrase), patch: impl Patch<Rules>) -> Slip<Rules> {
    let (rarity, name, explanation) = named;
    let area = if name.starts_with("faces") { "faces" } else { "rolls" };
    Slip { id, name, area, stage: Stage::Detail, rarity, explanation, patch: Arc::new(patch) }
}

/// An inferred slip's id is the place of its first table, and then the entries, in hexadecimal.
fn id(first: usize, tables: &[Table]) -> String {
    let entries: String = tables.as_flattened().iter().map(|it| format!("{it:x}")).collect();
    format!("{first}={entries}")
}

pub fn of_a_table(id: &str) -> Option<Slip<Rules>> {
    let (place, digits) = id.split_once('=')?;
    let place = place.parse().ok().filter(|&place| place <= FIRST)?;
    let most = if place == FIRST { NOT_A_NUMBER } else { 5 };
    let entry = |digit: char| digit.to_digit(16).map(|it| it as u8).filter(|&it| it <= most);
    let entries: Vec<u8> = digits.chars().map(entry).collect::<Option<_>>()?;
    match (place, entries.as_chunks::<6>()) {
        (_, (&[table], [])) if table != Tables::RIGHT.0[place] => Some(in_a_table(place, table)),
        (0, (&[east, west, north, south], [])) => {
            Some(in_every_roll(Tables([east, west, north, south, [0; 6]])))
        }
        _ => None,
    }
}

pub fn in_every_roll(tables: Tables) -> Slip<Rules> {
    let name = "every-roll-overwrites-a-face";
    let patch =
        move |rules: &mut Rules| rules.tables.0[..FIRST].copy_from_slice(&tables.0[..FIRST]);
    slip(
        id(0, &tables.0[..FIRST]),
        (UNUSUAL, name.into(), phrase!(format!("mistake-{name}"))),
        patch,
    )
}

/// Takes a table that is not the right one.
pub fn in_a_table(place: usize, table: Table) -> Slip<Rules> {
    let named = if place == FIRST { first_faces(table) } else { roll(place, table) };
    slip(id(place, &[table]), named, move |rules| rules.tables.0[place] = table)
}

fn first_faces(mut faces: Table) -> (Rarity, String, Phrase) {
    let [top, .., bottom] = faces;
    faces.sort_unstable();
    if faces == [1, 2, 3, 4, 5, 6] {
        return (UNUSUAL, "faces-start-numbered".into(), phrase!("mistake-faces-start-numbered"));
    }
    let why = if faces[5] == NOT_A_NUMBER {
        phrase!("mistake-faces-start-unset")
    } else if faces[4] == 0 {
        let face = [(top, "top"), (bottom, "bottom")].into_iter().find(|it| it.0 != 0);
        phrase!(
            "mistake-face-starts-wrong",
            face = face.map_or("side", |it| it.1),
            number = faces[5]
        )
    } else {
        phrase!("mistake-faces-start-wrong", numbers = faces.map(|it| it.to_string()).join(", "))
    };
    (UNUSUAL, "faces-start-wrong".into(), why)
}

fn roll(command: usize, table: Table) -> (Rarity, String, Phrase) {
    let (direction, way, right) =
        (Direction::ALL[command], Direction::KEYS[command], Tables::RIGHT);
    let simply = |fault: &str| {
        let why = phrase!(format!("mistake-roll-{fault}"), way = way);
        (UNUSUAL, format!("{way}-roll-{fault}"), why)
    };
    if table == *right.roll(direction.opposite()) {
        let pair = ["east-and-west", "north-and-south"][command / 2];
        return (UNUSUAL, format!("{pair}-roll-alike"), phrase!("mistake-roll-alike", pair = pair));
    }
    if table == STILL {
        return simply("missing");
    }
    let then = |other| right.roll(other).map(|face| right.0[command][usize::from(face)]);
    if Direction::ALL.into_iter().any(|other| table == then(other)) {
        return simply("followed-by-another");
    }
    if right.0[..FIRST].contains(&table) {
        return simply("about-the-wrong-axis");
    }

    let wrong: Vec<_> = (0..6).filter(|&face| table[face] != right.0[command][face]).collect();
    let name_of = |face: u8| phrase!("face", name = Face::ALL[usize::from(face)].name());
    let sentences = wrong.iter().map(|&face| {
        let (got, due) = (name_of(table[face]), name_of(right.0[command][face]));
        phrase!("mistake-roll-entry", way = way, face = name_of(face as u8), got = got, due = due)
    });
    // Assignments one by one mostly begin with the top. Another face lost alone is likelier a typo.
    let stale = (1..15u8).find(|&stale| table == overwriting(direction, stale));
    let (fault, advice) = match stale {
        Some(1 | 3 | 5..=7 | 9..) => ("overwrites-a-face", Some("mistake-roll-overwrites")),
        Some(_) => ("wrong-face", Some("mistake-roll-may-overwrite")),
        None => ("wrong-face", None),
    };
    let why = paragraph(sentences.chain(advice.map(|key| phrase!(key))));
    (1 + wrong.len(), format!("{way}-roll-{fault}"), why)
}
