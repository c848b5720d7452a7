//! Compares output as the judge does: word by word, whatever the spacing.

/// Splits a text at what C's `isspace` takes for whitespace, which includes the vertical tab.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_ascii_whitespace() || c == '\x0b').filter(|word| !word.is_empty())
}

/// Finds the index of the first word that differs or that only one text has.
pub fn first_difference(answer: &str, output: &str) -> Option<usize> {
    if answer == output {
        return None;
    }
    let (mut expected, mut got) = (words(answer), words(output));
    let pairs = std::iter::repeat_with(|| (expected.next(), got.next()));
    pairs.take_while(|pair| *pair != (None, None)).position(|(expected, got)| expected != got)
}

/// Whether all the answer's words are in the output, in order.
pub fn contains_answer(answer: &str, output: &str) -> bool {
    let mut got = words(output);
    words(answer).all(|expected| got.any(|word| word == expected))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_words_count_and_not_their_spacing() {
        assert_eq!(first_difference("1\n2\n", " 1 \x0b2\r\n\n"), None);
        assert_eq!(first_difference("1\n2\n", "1 02"), Some(1));
        assert_eq!(first_difference("1\n2\n", "1"), Some(1));
        assert_eq!(first_difference("", "0"), Some(0));
    }

    #[test]
    fn an_output_contains_an_answer_only_in_its_order() {
        assert!(contains_answer("1 2", "top 1 top 2"));
        assert!(!contains_answer("1 2", "2 1"));
    }
}
