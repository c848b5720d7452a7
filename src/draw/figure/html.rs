//! Writes a figure as HTML: images that show anywhere, and a script that makes them a player.

use base64::{Engine, engine::general_purpose::STANDARD};
use minijinja::value::Serde;
use serde_json::{Value, json};
use std::hash::BuildHasher;

use super::image::document;
use super::{Figure, Frame, Group, LegendEntry, Pane, TextPanel};
use crate::draw::legend::SWATCH_SIDE;
use crate::draw::svg::{self, Xy};
use crate::templates;
use crate::translation::phrase;

impl Figure {
    /// The HTML to put in a notebook's output or in a page.
    pub fn to_html(&self) -> String {
        let frame = &self.frames[self.image_frame()];
        let contents = self.contents_at(self.image_frame());
        let pane = |pane: &Pane| image(pane.size, pane.zoom, &self.draw_pane(pane, &contents));
        let group = |group: &Group| {
            let panes = Vec::from_iter(group.panes.iter().map(pane));
            json!({ "heading": group.heading, "panes": panes })
        };
        let legend_entry = |entry: &LegendEntry| {
            let swatch = image((SWATCH_SIDE, SWATCH_SIDE), 1.0, &entry.swatch);
            json!({ "swatch": swatch, "meaning": entry.meaning })
        };
        let panel = |panel: &TextPanel| json!({ "title": panel.title, "text": panel.text });
        let mut context = json!({
            "alt_text": self.alt_text(),
            "title": frame.title,
            "caption": frame.caption,
            "groups": Vec::from_iter(self.groups.iter().map(group)),
            "legend": Vec::from_iter(self.legend.iter().map(legend_entry)),
            "notes": Vec::from_iter(self.notes.iter().map(ToString::to_string)),
            "input": self.input.as_ref().map(|input| panel(&input.panel)),
            "output": self.output.as_ref().map(panel),
            "player_data": (self.frames.len() > 1).then(|| self.player_data()),
        });
        // Only copies of this figure have this class, so its script upgrades no other.
        let hash = rustc_hash::FxBuildHasher.hash_one(&context);
        context["class_name"] = format!("figure-{hash:x}").into();
        render("figure.html", context)
    }

    /// A whole page that holds the figure alone.
    pub fn to_page(&self) -> String {
        render("figure-page.html", json!({ "title": self.heading, "figure": self.to_html() }))
    }

    /// What `player.js` plays, as JSON that is safe within a script element.
    fn player_data(&self) -> String {
        let controls = json!({
            "counter": self.counter.clone().unwrap_or(phrase!("player-step")).to_string(),
            "last_frame": self.frames.len() - 1,
            "has_output": self.frames.iter().any(|frame| frame.printed.is_some()),
            "dark_filter": svg::DARK_FILTER,
        });
        let first_on_page = self.key_frame.unwrap_or(0);
        let first_in_notebook = if self.opens_at_end { self.image_frame() } else { first_on_page };
        let input_layout = self.input.as_ref().map(|input| {
            json!({
                "wordsBeforeItems": input.layout.words_before_items,
                "wordsPerItem": input.layout.words_per_item,
            })
        });
        let data = json!({
            "controls": render("player.html", controls),
            "fragments": self.fragments(),
            "frames": Vec::from_iter(self.frames.iter().map(pack_frame)),
            "firstOnPage": first_on_page,
            "firstInNotebook": first_in_notebook,
            "inputLayout": input_layout,
        });
        data.to_string().replace("</", "<\\/").replace("<!", "\\u003c!")
    }
}

/// A frame as `unpackFrame` in `player.js` reads it. It is an array, since a thousand frames with
/// named fields would make a page half as large again.
fn pack_frame(frame: &Frame) -> Value {
    let changes = frame.changes.iter().flat_map(|change| [change.slot, change.fragment]);
    let origins = frame.moving_origins.iter().copied().map(svg::coordinates);
    let printed = frame.printed.as_ref().map(|printed| (printed.line, printed.number));
    let Frame { number, title, caption, .. } = frame;
    json!([Vec::from_iter(changes), Vec::from_iter(origins), number, title, caption, printed])
}

/// A drawing for an `img` element, which an untrusted notebook keeps where it drops inline SVG.
fn image(size: Xy, zoom: f64, content: &str) -> Value {
    json!({
        "base64": STANDARD.encode(document(size, zoom, "", content)),
        "min_width": size.0 as u32,
        "max_width": (size.0 * zoom).round() as u32,
    })
}

fn render(template: &str, context: Value) -> String {
    templates::render(template, Serde(context)).expect("the template is sound")
}
