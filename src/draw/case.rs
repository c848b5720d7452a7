//! A picture together with the input that it shows and the answer.

use super::figure::{Items, Panel};
use super::{Draw, Figure, terminal};
use crate::translation::phrase;

pub struct CasePicture<'a> {
    pub input: &'a str,
    pub items: Items,
    pub answer: &'a str,
    pub picture: &'a dyn Draw,
}

impl CasePicture<'_> {
    fn panels(&self) -> [Panel; 2] {
        let input = excerpt(self.input);
        // A player shows a few lines at a time, so the title says how many there are.
        let title = match input.ends_with("...") {
            true => phrase!("panel-input-start"),
            false => phrase!("panel-input", lines = input.lines().count()),
        };
        let answer = match self.answer {
            "" => phrase!("panel-nothing").to_string(),
            // A number per line would push the picture off the screen.
            answer => excerpt(answer).replace('\n', " "),
        };
        [(title, input), (phrase!("panel-answer"), answer)]
            .map(|(title, text)| Panel { title: title.to_string(), text })
    }
}

/// All of an ASCII text of the judge's size, or the start of a larger one.
fn excerpt(text: &str) -> String {
    if text.len() <= 3000 {
        return text.trim_end().into();
    }
    let kept = text[..3000].split_inclusive('\n').take(25).map(str::len).sum();
    format!("{}...", &text[..kept])
}

impl Draw for CasePicture<'_> {
    fn figure(&self) -> Figure {
        let (mut figure, [input, answer]) = (self.picture.figure(), self.panels());
        (figure.input, figure.output) = (Some((input, self.items)), Some(answer));
        figure
    }

    fn to_text(&self) -> String {
        let [input, answer] =
            self.panels().map(|Panel { title, text }| format!("{title}\n{}", terminal::wrap(text)));
        format!("{input}\n\n{}\n\n{answer}", self.picture.to_text())
    }
}
