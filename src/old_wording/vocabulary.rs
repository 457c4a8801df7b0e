//! The two vocabularies. Text is written once, in one of them, and translated into the other word by word.

pub use crate::text::Vocabulary;

/// Every pair starts with a consonant on both sides, so that "a" and "an" stay right.
const NOUNS: [(&str, &str); 6] = [
    ("tray", "pod"),
    ("stall", "node"),
    ("lock", "taint"),
    ("key", "toleration"),
    ("sign", "selector"),
    ("hall", "domain"),
];
const VERBS: [(&str, &str); 2] = [("lock", "taint"), ("unlock", "untaint")];

impl Vocabulary {
    /// Translates a text from the other vocabulary into this one. Code in backticks, a word in quotes and
    /// a word that is part of a name, such as `tray-1`, stay as they are.
    pub fn translate(self, text: &str) -> String {
        let is_in_name = |letter: char| letter.is_alphanumeric() || "-_./=:".contains(letter);
        let mut translated = String::with_capacity(text.len());
        let mut rest = text;
        let mut is_code = false;
        while let Some(first) = rest.chars().next() {
            let length = rest.find(|letter| !is_in_name(letter)).unwrap_or(rest.len());
            let word = rest[..length].trim_end_matches(['.', ':']);
            let (taken, after) = rest.split_at(if word.is_empty() { length.max(first.len_utf8()) } else { word.len() });
            let is_quoted = translated.ends_with('"') && after.starts_with('"');
            match self.word_for(word) {
                Some(other) if !is_code && !is_quoted => translated += &other,
                _ => translated += taken,
            }
            is_code ^= first == '`';
            rest = after;
        }
        translated
    }

    fn word_for(self, word: &str) -> Option<String> {
        let forms = [(&NOUNS[..], ""), (&NOUNS, "s"), (&VERBS, ""), (&VERBS, "s"), (&VERBS, "ed"), (&VERBS, "ing")];
        let other = forms.into_iter().find_map(|(pairs, ending)| {
            let stem = word.strip_suffix(ending)?;
            let mut pairs = pairs.iter().map(|&(a, b)| if self == Vocabulary::Kubernetes { (a, b) } else { (b, a) });
            pairs.find(|(from, _)| from.eq_ignore_ascii_case(stem)).map(|(_, to)| format!("{to}{ending}"))
        })?;
        let is_capital = word.starts_with(|letter: char| letter.is_ascii_uppercase());
        Some(if is_capital { other[..1].to_uppercase() + &other[1..] } else { other })
    }
}

#[cfg(test)]
mod tests {
    use super::Vocabulary;

    #[test]
    fn words_change_and_names_do_not() {
        for (kitchen, real) in [
            ("Locked. That tray's key opens no locks.", "Tainted. That pod's toleration opens no taints."),
            ("Stall: 3 trays (é) in a hall", "Node: 3 pods (é) in a domain"),
            ("tray-1 on stall.example has key=lock:NoSchedule", "tray-1 on stall.example has key=lock:NoSchedule"),
            ("The `key` of a lock is \"key\"...", "The `key` of a taint is \"key\"..."),
            ("A keyboard signal", "A keyboard signal"),
        ] {
            assert_eq!(Vocabulary::Kubernetes.translate(kitchen), real);
            assert_eq!(Vocabulary::Kitchen.translate(real), kitchen);
        }
    }
}
