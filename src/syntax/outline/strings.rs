//! A source's string literals, with what each is used for. They show habits such as reading
//! `input.txt` or printing a prompt.

use super::Outline;
use super::tokens::TokenKind;

/// The functions that print their argument as a prompt before they read.
const PROMPTING_READERS: &[&str] = &["input", "question"];
/// The names with which C, C++ and Java read, which print no prompt of their own.
const PLAIN_READERS: &[&str] = &["scanf", "cin", "readLine", "next", "nextInt", "nextLine"];
/// How many tokens of the statement after a string are searched for a reader. A reader's name comes
/// well within this many, and the bound keeps the work linear.
const MAX_LOOKAHEAD: usize = 24;

pub struct StringLiteral<'o> {
    /// What stands between the quotes, with escapes as they are written.
    pub text: &'o str,
    pub line: usize,
    /// The function in whose parentheses it stands, or "".
    pub callee: &'o str,
    /// Whether it is printed just before some input is read.
    pub is_prompt: bool,
}

impl Outline {
    /// Lists its string literals, in order.
    pub fn strings(&self) -> Vec<StringLiteral<'_>> {
        let (mut strings, mut open_calls) = (Vec::new(), Vec::new());
        for (index, token) in self.tokens.iter().enumerate() {
            match (token.kind, self.token_text(index)) {
                (TokenKind::StringPiece, text) => {
                    let callee = open_calls.last().copied().unwrap_or("");
                    let is_prompt =
                        PROMPTING_READERS.contains(&callee) || self.precedes_a_read(index);
                    strings.push(StringLiteral { text, line: token.line, callee, is_prompt });
                }
                (_, "(") => {
                    open_calls.push(index.checked_sub(1).map_or("", |i| self.token_text(i)))
                }
                (_, ")") => drop(open_calls.pop()),
                _ => {}
            }
        }
        strings
    }

    /// Whether the token at an index ends its statement, and the next statement reads input.
    fn precedes_a_read(&self, index: usize) -> bool {
        let mut following = (index + 1..index + MAX_LOOKAHEAD).map(|next| self.token_text(next));
        let ends_statement = following.find(|&word| word != ")") == Some(";");
        let mut next_statement = following.take_while(|&word| word != ";");
        ends_statement && next_statement.any(|word| PLAIN_READERS.contains(&word))
    }
}

#[cfg(test)]
mod tests {
    use crate::syntax::{Language, Outline};

    fn prompts(language: Language, text: &str) -> Vec<String> {
        let outline = Outline::new(language, text.into());
        let prompts = outline.strings().into_iter().filter(|string| string.is_prompt);
        prompts.map(|string| string.text.into()).collect()
    }

    #[test]
    fn a_prompt_is_a_string_that_is_printed_just_before_a_read() {
        assert_eq!(prompts(Language::Python, "n = input('N: ')\nprint('done')"), ["N: "]);
        let c = r#"int main() { printf("N: "); scanf("%d", &n); puts("done"); }"#;
        assert_eq!(prompts(Language::C, c), ["N: "]);
    }

    #[test]
    fn an_interpolation_splits_a_string() {
        let outline = Outline::new(Language::JavaScript, "read(`${folder}/in.txt`)".into());
        let strings: Vec<_> = outline.strings().iter().map(|s| (s.callee, s.text)).collect();
        assert_eq!(strings, [("read", ""), ("read", "/in.txt")]);
    }
}
