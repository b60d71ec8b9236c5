//! A recap as Markdown or `BBCode`. Every block is escaped whole, so what people typed stays text.

use super::Block;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Markup {
    Markdown,
    Bbcode,
}

impl Markup {
    pub fn write(self, blocks: &[Block]) -> String {
        let group = |group: &[Block]| {
            let lines = group.iter().map(|block| self.block(block)).collect::<Vec<_>>().join("\n");
            match (self, &group[0]) {
                (Self::Bbcode, Block::Item(_)) => format!("[list]\n{lines}\n[/list]\n"),
                _ => lines + "\n",
            }
        };
        blocks
            .chunk_by(|a, b| matches!((a, b), (Block::Item(_), Block::Item(_))))
            .map(group)
            .collect::<Vec<_>>()
            .join("\n")
    }

    fn block(self, block: &Block) -> String {
        let (text, prefix, open, close) = match block {
            Block::Title(text) => (text, "# ", "[b][u]", "[/u][/b]"),
            Block::Heading(text) => (text, "## ", "[b]", "[/b]"),
            Block::Subheading(text) => (text, "### ", "[u]", "[/u]"),
            Block::Paragraph(text) => (text, "", "", ""),
            Block::Item(text) => (text, "- ", "[*]", ""),
            Block::Quote(text) => (text, "> ", "[quote]", "[/quote]"),
        };
        match self {
            Self::Markdown => format!("{prefix}{}", escape_markdown(text.trim())),
            // Forums share no way to escape a bracket, so it becomes its full-width twin.
            Self::Bbcode => format!(
                "{open}{}{close}",
                text.replace('[', "［").replace(']', "］").replace('<', "＜")
            ),
        }
    }
}

fn escape_markdown(text: &str) -> String {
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
