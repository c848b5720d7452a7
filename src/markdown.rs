//! Converts an author's statement from Markdown, to HTML for a page and to TeX for a problem
//! package.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

/// The HTML of some Markdown. Any HTML that it holds is shown as text.
pub fn to_html(markdown: &str) -> String {
    let events = Parser::new_ext(markdown, Options::ENABLE_TABLES).map(|event| match event {
        Event::Html(text) | Event::InlineHtml(text) => Event::Text(text),
        other => other,
    });
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events);
    html
}

/// The TeX of some Markdown. A formula stays as it is, and a link or an image leaves only its text.
pub fn to_tex(markdown: &str) -> String {
    let mut tex = String::new();
    let mut is_verbatim = false;
    let mut is_first_cell = false;
    for event in Parser::new_ext(markdown, Options::ENABLE_TABLES | Options::ENABLE_MATH) {
        match &event {
            Event::Start(Tag::CodeBlock(_)) => is_verbatim = true,
            Event::End(TagEnd::CodeBlock) => is_verbatim = false,
            Event::Start(Tag::TableHead | Tag::TableRow) => is_first_cell = true,
            Event::Start(Tag::TableCell) if is_first_cell => is_first_cell = false,
            Event::Start(Tag::TableCell) => tex += " & ",
            _ => {}
        }
        match event {
            Event::Start(Tag::Table(columns)) => {
                tex += &format!("\\begin{{tabular}}{{{}}}\n", "l".repeat(columns.len()));
            }
            Event::Start(tag) => tex += opening(&tag),
            Event::End(tag) => tex += closing(tag),
            Event::Text(text) if is_verbatim => tex += &text,
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => {
                tex += &escape_tex(&text);
            }
            Event::Code(code) => tex += &format!("\\texttt{{{}}}", escape_tex(&code)),
            Event::InlineMath(formula) => tex += &format!("${formula}$"),
            Event::DisplayMath(formula) => tex += &format!("\\[{formula}\\]"),
            Event::SoftBreak => tex += "\n",
            Event::HardBreak => tex += "\\newline\n",
            _ => {}
        }
    }
    tex
}

/// Escapes the characters that TeX would not print as they are.
pub fn escape_tex(text: &str) -> String {
    let mut tex = String::new();
    for character in text.chars() {
        match character {
            '#' | '$' | '%' | '&' | '_' | '{' | '}' => tex.extend(['\\', character]),
            '\\' => tex += "\\textbackslash{}",
            '^' => tex += "\\textasciicircum{}",
            '~' => tex += "\\textasciitilde{}",
            // Statements are full of these, and the usual text font has neither.
            '≤' => tex += "$\\le$",
            '≥' => tex += "$\\ge$",
            _ => tex.push(character),
        }
    }
    tex
}

/// The TeX that starts an element of Markdown.
fn opening(tag: &Tag) -> &'static str {
    match tag {
        Tag::Heading { .. } => "\\section*{",
        Tag::Emphasis => "\\emph{",
        Tag::Strong => "\\textbf{",
        Tag::BlockQuote(_) => "\\begin{quote}\n",
        Tag::CodeBlock(_) => "\\begin{verbatim}\n",
        Tag::List(Some(_)) => "\\begin{enumerate}\n",
        Tag::List(None) => "\\begin{itemize}\n",
        // The braces keep a bracket that follows from being read as the item's label.
        Tag::Item => "\\item{} ",
        _ => "",
    }
}

/// The TeX that ends an element of Markdown.
fn closing(tag: TagEnd) -> &'static str {
    match tag {
        TagEnd::Paragraph | TagEnd::HtmlBlock => "\n\n",
        TagEnd::Heading(_) => "}\n\n",
        TagEnd::Emphasis | TagEnd::Strong => "}",
        TagEnd::BlockQuote(_) => "\\end{quote}\n\n",
        TagEnd::CodeBlock => "\\end{verbatim}\n\n",
        TagEnd::List(true) => "\\end{enumerate}\n\n",
        TagEnd::List(false) => "\\end{itemize}\n\n",
        TagEnd::Item => "\n",
        TagEnd::TableHead => " \\\\ \\hline\n",
        TagEnd::TableRow => " \\\\ \\relax\n",
        TagEnd::Table => "\\end{tabular}\n\n",
        _ => "",
    }
}
