//! A recap as Markdown or `BBCode`. Every part is escaped whole, so what people typed stays text.

use super::RecapPart;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Markup {
    Markdown,
    Bbcode,
}

impl Markup {
    pub fn write(self, parts: &[RecapPart]) -> String {
        let group = |group: &[RecapPart]| {
            let lines = group.iter().map(|part| self.part(part)).collect::<Vec<_>>().join("\n");
            match (self, &group[0]) {
                (Self::Bbcode, RecapPart::Item(_)) => format!("[list]\n{lines}\n[/list]\n"),
                _ => lines + "\n",
            }
        };
        parts
            .chunk_by(|a, b| matches!((a, b), (RecapPart::Item(_), RecapPart::Item(_))))
            .map(group)
            .collect::<Vec<_>>()
            .join("\n")
    }

    fn part(self, part: &RecapPart) -> String {
        let (text, prefix, open, close) = match part {
            RecapPart::Title(text) => (text, "# ", "[b][u]", "[/u][/b]"),
            RecapPart::Heading(text) => (text, "## ", "[b]", "[/b]"),
            RecapPart::Subheading(text) => (text, "### ", "[u]", "[/u]"),
            RecapPart::MinorHeading(text) => (text, "#### ", "[i]", "[/i]"),
            RecapPart::Paragraph(text) => (text, "", "", ""),
            RecapPart::Item(text) => (text, "- ", "[*]", ""),
            RecapPart::Quote(text) => (text, "> ", "[quote]", "[/quote]"),
            RecapPart::Spoiler(title, lines) => return self.spoiler(title, lines),
            RecapPart::Code(lines) => return self.code(&lines.join("\n")),
        };
        match self {
            Self::Markdown => format!("{prefix}{}", self.escape(text)),
            Self::Bbcode => format!("{open}{}{close}", self.escape(text)),
        }
    }

    fn code(self, text: &str) -> String {
        match self {
            Self::Markdown => {
                // A fence is closed only by one that is as long, so it is made longer than any in the text.
                let longest = text.split(|letter| letter != '`').map(str::len).max().unwrap_or(0);
                let fence = "`".repeat(longest.max(2) + 1);
                format!("{fence}\n{text}\n{fence}")
            }
            Self::Bbcode => format!("[code]\n{}\n[/code]", self.escape(text)),
        }
    }

    /// `title` is our own word.
    fn spoiler(self, title: &str, lines: &[String]) -> String {
        let lines: Vec<_> = lines.iter().map(|line| self.escape(line)).collect();
        match self {
            Self::Markdown => format!(
                "<details><summary>{title}</summary>\n\n- {}\n\n</details>",
                lines.join("\n- ")
            ),
            Self::Bbcode => format!("[spoiler={title}]\n{}\n[/spoiler]", lines.join("\n")),
        }
    }

    fn escape(self, text: &str) -> String {
        match self {
            Self::Markdown => escape_markdown(text.trim()),
            // Forums share no way to escape a bracket, so it becomes its full-width twin.
            Self::Bbcode => text.replace('[', "［").replace(']', "］").replace('<', "＜"),
        }
    }
}

/// An e-mail address becomes a link however it is escaped, but not in a code span.
fn escape_markdown(text: &str) -> String {
    let is_of_an_address = |c: char| c.is_ascii_alphanumeric() || ".-_+@".contains(c);
    let mut escaped = String::new();
    let mut rest = text;
    while let Some(sign) = rest.find('@') {
        let start = rest[..sign].trim_end_matches(is_of_an_address).len();
        let end = rest.len() - rest[sign..].trim_start_matches(is_of_an_address).len();
        let end = rest[..end].trim_end_matches('.').len();
        if start < sign && rest[sign..end].contains('.') {
            escaped += &[&escape_marks(&rest[..start]), "`", &rest[start..end], "`"].concat();
        } else {
            escaped += &escape_marks(&rest[..end]);
        }
        rest = &rest[end..];
    }
    escaped + &escape_marks(rest)
}

fn escape_marks(text: &str) -> String {
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    let mut escaped = String::new();
    for (index, c) in text.char_indices() {
        let opens_a_block =
            index == 0 && "-+=".contains(c) || index > 0 && index == digits && ".)".contains(c);
        let opens_a_link = c == ':' && text[index..].starts_with("://")
            || c == '.' && text[..index].ends_with("www");
        if opens_a_block || opens_a_link || "\\`*_[]<>#|~&$@{}".contains(c) {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}

#[cfg(test)]
mod tests {
    use super::escape_markdown;

    #[test]
    fn an_address_is_no_link() {
        assert_eq!(escape_markdown("Ask a_b@c.org. Or @Ann"), r"Ask `a_b@c.org`. Or \@Ann");
    }
}
