//! Where each field of a document stands in its text.

use crate::api::Text;

#[derive(Clone, Debug, Default)]
pub struct Places {
    pub line: usize,
    /// By field name, or by index written as text.
    pub children: Vec<(Text, Places)>,
}

impl Places {
    /// The line of a path such as `spec.tolerations[0].effect`, or of the nearest parent that is in the text.
    pub fn line_of(&self, path: &str) -> usize {
        let (step, rest) = match path.strip_prefix('[') {
            Some(inside) => inside.split_once(']').unwrap_or((inside, "")),
            None => path.split_at(path.find(['.', '[']).unwrap_or(path.len())),
        };
        let child = self.children.iter().rev().find(|(name, _)| &**name == step);
        child.map_or(self.line, |(_, child)| child.line_of(rest.strip_prefix('.').unwrap_or(rest)))
    }
}
