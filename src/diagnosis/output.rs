//! Comparing output as the judge does: word by word, whatever the spacing.

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_ascii_whitespace() || c == '\x0b').filter(|word| !word.is_empty())
}

/// The place of the first word that differs or that only one text has.
pub fn first_difference(answer: &str, output: &str) -> Option<usize> {
    if answer == output {
        return None;
    }
    let (mut expected, mut got) = (words(answer), words(output));
    let pairs = std::iter::repeat_with(|| (expected.next(), got.next()));
    pairs.take_while(|pair| *pair != (None, None)).position(|(expected, got)| expected != got)
}

/// Whether all the answer's words are in the output, in order.
pub fn surrounds(answer: &str, output: &str) -> bool {
    let mut got = words(output);
    words(answer).all(|expected| got.any(|word| word == expected))
}
