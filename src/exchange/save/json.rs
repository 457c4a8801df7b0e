//! Reads and writes a save's JSON as a task. Only the outer maps and lists are walked here; `serde_json` does each entry.

use crate::{
    api::{Json, limits::MAX_NESTING},
    manifest, task,
    text::Message,
};

/// The save, its cluster, and the cluster's lists.
const OUTER_LEVELS: usize = 3;

/// The same text as `tree.to_string()`.
pub async fn write(tree: &Json) -> String {
    let mut text = String::new();
    append(tree, OUTER_LEVELS, &mut text).await;
    text
}

async fn append(tree: &Json, levels: usize, text: &mut String) {
    match tree {
        Json::List(items) if levels > 0 => {
            text.push('[');
            for (index, item) in items.iter().enumerate() {
                text.extend((index > 0).then_some(','));
                Box::pin(append(item, levels - 1, text)).await;
            }
            text.push(']');
        }
        Json::Map(entries) if levels > 0 => {
            text.push('{');
            for (index, (key, value)) in entries.iter().enumerate() {
                text.extend((index > 0).then_some(','));
                text.push_str(&format!("{}:", Json::from(key)));
                Box::pin(append(value, levels - 1, text)).await;
            }
            text.push('}');
        }
        _ => {
            text.push_str(&tree.to_string());
            task::yield_now().await;
        }
    }
}

/// The same result as `manifest::read_json`, which judges and words all that is faulty or nested close to the limit.
pub async fn read(text: &str) -> Result<Json, Message> {
    let mut reader = Reader { rest: text };
    match reader.value(OUTER_LEVELS).await {
        Some(tree) if reader.skip_space().is_empty() => Ok(tree),
        _ => manifest::read_json(text),
    }
}

struct Reader<'a> {
    rest: &'a str,
}

impl<'a> Reader<'a> {
    fn skip_space(&mut self) -> &'a str {
        self.rest = self.rest.trim_start_matches([' ', '\t', '\r', '\n']);
        self.rest
    }

    fn take(&mut self, mark: char) -> bool {
        let Some(rest) = self.skip_space().strip_prefix(mark) else { return false };
        self.rest = rest;
        true
    }

    async fn value(&mut self, levels: usize) -> Option<Json> {
        if levels > 0 && self.take('[') {
            let mut items = Vec::new();
            while !self.take(']') {
                if !items.is_empty() && !self.take(',') {
                    return None;
                }
                items.push(Box::pin(self.value(levels - 1)).await?);
            }
            Some(items.into())
        } else if levels > 0 && self.take('{') {
            let mut entries = Vec::new();
            while !self.take('}') {
                if !entries.is_empty() && !self.take(',') {
                    return None;
                }
                let Json::Str(key) = self.whole_value()? else { return None };
                if !self.take(':') {
                    return None;
                }
                entries.push((key, Box::pin(self.value(levels - 1)).await?));
            }
            Some(Json::map(entries))
        } else {
            task::yield_now().await;
            self.whole_value()
        }
    }

    fn whole_value(&mut self) -> Option<Json> {
        let mut values = serde_json::Deserializer::from_str(self.rest).into_iter::<Json>();
        let value = values.next()?.ok()?;
        self.rest = self.rest.get(values.byte_offset()..)?;
        // An empty map or list at the bottom is a level that `depth` does not count.
        let levels = OUTER_LEVELS + value.depth() + 1;
        (levels < MAX_NESTING).then_some(value)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::task::block_on;

    #[test]
    fn every_text_is_read_and_written_as_in_one_piece() {
        let whole = r#" {"b": [1, -2.5e3, [], {}, [[["é\n"]]]], "a": {"k\"": [null, true], "k\"": {"x": 1}}} "#;
        let nested = |depth: usize| "[".repeat(depth) + &"]".repeat(depth);
        let mut texts: Vec<String> = (MAX_NESTING - 4..MAX_NESTING + 4).map(nested).collect();
        for (at, letter) in whole.char_indices() {
            texts.push(whole[..at].into());
            for other in ["", ",", "1", "]"] {
                texts.push([&whole[..at], other, &whole[at + letter.len_utf8()..]].concat());
            }
        }
        for text in texts {
            let tree = block_on(read(&text));
            assert_eq!(tree, manifest::read_json(&text), "{text}");
            if let Ok(tree) = tree {
                assert_eq!(block_on(write(&tree)), tree.to_string());
            }
        }
    }
}
