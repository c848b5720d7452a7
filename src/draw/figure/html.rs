//! A figure as HTML: a still that works anywhere, which a script turns into the player.

use base64::{Engine, engine::general_purpose::STANDARD};
use minijinja::value::Serde;
use serde_json::{Value, json};
use std::hash::BuildHasher;

use super::image::document;
use crate::draw::figure::{Figure, Frame, Pane, Panel};
use crate::draw::legend::SWATCH;
use crate::draw::svg::{self, Xy};
use crate::templates;
use crate::translation::phrase;

impl Figure {
    /// A fragment for a notebook or a page.
    pub fn to_html(&self) -> String {
        let (frame, held) = (&self.frames[self.still_frame()], self.still_pieces());
        let pane = |pane: &Pane| image(pane.size, pane.zoom, &self.still_pane(pane, &held));
        let sides = self.sides.iter().map(|side| {
            json!({ "heading": side.heading, "panes": Vec::from_iter(side.panes.iter().map(pane)) })
        });
        let legend = self.legend.iter().map(
            |(swatch, meaning)| json!({ "swatch": image((SWATCH, SWATCH), 1.0, swatch), "meaning": meaning }),
        );
        let panel = |panel: &Panel| json!({ "title": panel.title, "text": panel.text });
        let mut context = json!({
            "summary": self.summary(),
            "title": frame.title,
            "caption": frame.caption,
            "sides": Vec::from_iter(sides),
            "legend": Vec::from_iter(legend),
            "notes": Vec::from_iter(self.notes.iter().map(ToString::to_string)),
            "input": self.input.as_ref().map(|(input, _)| panel(input)),
            "output": self.output.as_ref().map(panel),
            "film": (self.frames.len() > 1).then(|| self.reel()),
        });
        // Only this figure's stills have this class, so its script finds no others.
        let hash = rustc_hash::FxBuildHasher.hash_one(&context);
        context["key"] = format!("film-{hash:x}").into();
        render("film.html", context)
    }

    /// A page that holds the picture alone.
    pub fn to_page(&self) -> String {
        render("film-page.html", json!({ "title": self.heading, "picture": self.to_html() }))
    }

    /// What `player.js` plays, as JSON that is safe within a script.
    fn reel(&self) -> String {
        let frame = |frame: &Frame| {
            let spots = frame.spots.iter().map(|&(x, y)| format!("{} {}", svg::px(x), svg::px(y)));
            let Frame { number, title, caption, printed, .. } = frame;
            let printed = printed.as_ref().map(|it| (it.line, it.number));
            let changes = frame.changes.as_flattened();
            json!([changes, Vec::from_iter(spots), number, title, caption, printed])
        };
        let controls = json!({
            "counter": self.counter.clone().unwrap_or(phrase!("player-step")).to_string(),
            "last": self.frames.len() - 1,
            "prints": self.frames.iter().any(|frame| frame.printed.is_some()),
            "darken": svg::DARKEN,
        });
        let reel = json!({
            "controls": render("player.html", controls),
            "pieces": self.pieces(),
            "frames": Vec::from_iter(self.frames.iter().map(frame)),
            "start": self.moment.unwrap_or(0),
            "opening": self.opens_finished.then(|| self.still_frame()),
            "items": self.input.as_ref().map(|(_, items)| [items.after, items.words_each]),
        });
        reel.to_string().replace("</", "<\\/").replace("<!", "\\u003c!")
    }
}

/// An untrusted notebook drops inline SVG, but keeps an image.
fn image(size: Xy, zoom: f64, content: &str) -> Value {
    let svg = STANDARD.encode(document(size, zoom, "", content));
    json!({ "base64": svg, "narrow": size.0 as u32, "wide": (size.0 * zoom).round() as u32 })
}

fn render(template: &str, context: Value) -> String {
    templates::render(template, Serde(context)).expect("the template is sound")
}

/// A whole page that needs no other file. `title` is text and `body` is HTML.
pub fn page(title: &str, body: &str) -> String {
    render("page.html", json!({ "title": title, "body": body }))
}
