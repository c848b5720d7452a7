//! The picture of a case: the picture of its input, between the input's text and the answer.

use super::figure::{InputLayout, InputPanel, TextPanel};
use super::{Draw, Figure, terminal};
use crate::translation::phrase;

/// A text of up to this many bytes is shown whole. No input that the judge takes is longer.
const MAX_WHOLE_BYTES: usize = 3000;
/// How many lines are shown of a longer text.
const EXCERPT_LINES: usize = 25;
const ELLIPSIS: &str = "...";

/// The `picture` of an input, with the texts of that input and of its answer.
pub struct CasePicture<'a> {
    pub input: &'a str,
    pub layout: InputLayout,
    pub answer: &'a str,
    pub picture: &'a dyn Draw,
}

impl CasePicture<'_> {
    fn input_panel(&self) -> TextPanel {
        let text = excerpt(self.input);
        // A player shows a few lines at a time, so the title says how many there are.
        let title = if text.ends_with(ELLIPSIS) {
            phrase!("panel-input-start")
        } else {
            phrase!("panel-input", lines = text.lines().count())
        };
        TextPanel { title: title.to_string(), text }
    }

    fn answer_panel(&self) -> TextPanel {
        let text = match self.answer {
            "" => phrase!("panel-nothing").to_string(),
            // A number per line would push the picture off the screen.
            answer => excerpt(answer).replace('\n', " "),
        };
        TextPanel { title: phrase!("panel-answer").to_string(), text }
    }
}

/// All of a short ASCII text, or the start of a long one.
fn excerpt(text: &str) -> String {
    if text.len() <= MAX_WHOLE_BYTES {
        return text.trim_end().into();
    }
    let lines = text[..MAX_WHOLE_BYTES].split_inclusive('\n').take(EXCERPT_LINES);
    lines.chain([ELLIPSIS]).collect()
}

impl Draw for CasePicture<'_> {
    fn figure(&self) -> Figure {
        let mut figure = self.picture.figure();
        figure.input = Some(InputPanel { panel: self.input_panel(), layout: self.layout });
        figure.output = Some(self.answer_panel());
        figure
    }

    fn to_text(&self) -> String {
        let lay_out = |TextPanel { title, text }| format!("{title}\n{}", terminal::wrap(text));
        let input = lay_out(self.input_panel());
        let answer = lay_out(self.answer_panel());
        format!("{input}\n\n{}\n\n{answer}", self.picture.to_text())
    }
}
