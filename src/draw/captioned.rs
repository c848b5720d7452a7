//! A picture together with the input that it shows and the answer.

use super::{Draw, Film};

pub struct Captioned<'a> {
    pub input: &'a str,
    pub answer: &'a str,
    pub picture: &'a dyn Draw,
}

impl Captioned<'_> {
    fn panels(&self) -> [(&'static str, String); 2] {
        // A number per line would push the picture off the screen.
        let answer = excerpt(self.answer).replace('\n', " ");
        let answer = if answer.is_empty() { "(nothing is printed)".into() } else { answer };
        [("Input", excerpt(self.input)), ("Answer", answer)]
    }
}

/// All of an ASCII text of the judge's size, or the start of a larger one.
fn excerpt(text: &str) -> String {
    let lines = if text.len() > 3000 { 25 } else { usize::MAX };
    let kept: usize =
        text[..text.len().min(3000)].split_inclusive('\n').take(lines).map(str::len).sum();
    if kept == text.len() { text.trim_end().into() } else { format!("{}...", &text[..kept]) }
}

impl Draw for Captioned<'_> {
    fn film(&self) -> Film {
        let mut film = self.picture.film();
        film.panels = self.panels().into();
        film
    }

    fn plain(&self) -> String {
        let [(_, input), (_, answer)] = self.panels();
        format!("Input\n{input}\n\n{}\n\nAnswer\n{answer}", self.picture.plain())
    }
}
