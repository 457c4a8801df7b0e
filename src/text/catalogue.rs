//! The languages' Fluent catalogues. English is built in, and stands in for what another language lacks.

use std::{
    borrow::Cow,
    cell::{OnceCell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use fluent_syntax::ast::{Entry, PatternElement};
use unic_langid::LanguageIdentifier;

use super::authored::MARK;

/// `build.rs` makes it from `public/locales/en/`.
const ENGLISH: &str = include_str!(concat!(env!("OUT_DIR"), "/en.ftl"));

const ENGLISH_TAG: &str = "en";
const KITCHEN_PREFIX: &str = "kitchen-";
const KUBERNETES_PREFIX: &str = "kubernetes-";

/// The two sets of terms: tray, stall and lock, or pod, node and taint.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Vocabulary {
    #[default]
    Kitchen,
    Kubernetes,
}

/// How the terms in a message are written.
#[derive(Clone, Copy)]
pub(super) enum Terms {
    In(Vocabulary),
    /// As a lesson's source has them: `~tray~`, or in another language `~plato|Pod~`, which any reader can switch.
    Marked,
}

type Bundle = FluentBundle<Rc<FluentResource>>;

struct Catalogue {
    tag: String,
    resource: Rc<FluentResource>,
    /// Messages that came after the terms.
    additions: Vec<Rc<FluentResource>>,
    /// The Kubernetes form of each term, by its kitchen form.
    kubernetes_words: BTreeMap<String, String>,
    // A bundle indexes every message, and most visits need only one of the three.
    kitchen: OnceCell<Bundle>,
    kubernetes: OnceCell<Bundle>,
    marked: OnceCell<Bundle>,
}

thread_local! {
    /// The chosen language, if there is one, and then English. In a browser English comes with the parts of the wasm.
    static CATALOGUES: RefCell<Vec<Catalogue>> =
        RefCell::new(if cfg!(target_family = "wasm") { Vec::new() } else { vec![Catalogue::new(ENGLISH_TAG, ENGLISH.into())] });
}

/// Chooses the language of all messages. `source` is the text of its `.ftl` files. The first language to be set stays,
/// and stands in for what a later one lacks.
pub fn set_language(tag: &str, source: String) {
    CATALOGUES.with_borrow_mut(|catalogues| {
        catalogues.drain(..catalogues.len().saturating_sub(1));
        catalogues.insert(0, Catalogue::new(tag, source));
    });
}

pub fn add_english(source: String) {
    CATALOGUES.with_borrow_mut(|catalogues| {
        let Some(english) = catalogues.last_mut().filter(|_| !source.is_empty()) else { return };
        let resource = parse(source);
        for bundle in [&mut english.kitchen, &mut english.kubernetes, &mut english.marked] {
            bundle.get_mut().into_iter().for_each(|bundle| bundle.add_resource_overriding(resource.clone()));
        }
        english.additions.push(resource);
    });
}

/// The chosen language's tag.
pub(super) fn language() -> String {
    CATALOGUES.with_borrow(|catalogues| catalogues.first().map_or(ENGLISH_TAG, |chosen| &chosen.tag).into())
}

pub(super) fn is_english() -> bool {
    language() == ENGLISH_TAG
}

pub(super) fn has_translation(id: &str) -> bool {
    let has = |chosen: &Catalogue| chosen.bundle(Terms::In(Vocabulary::Kitchen)).has_message(id);
    CATALOGUES.with_borrow(|catalogues| catalogues.first().is_some_and(has))
}

/// A translation that is missing or broken gives way to English.
pub(super) fn format(id: &str, arguments: &FluentArgs, terms: Terms) -> String {
    let text = CATALOGUES.with_borrow(|catalogues| catalogues.iter().find_map(|one| one.format(id, arguments, terms)));
    debug_assert!(text.is_some(), "the English catalogue cannot word {id} with {arguments:?}");
    text.unwrap_or_else(|| id.into())
}

/// The Kubernetes form of the term whose kitchen form is `word`.
pub(super) fn kubernetes_word(word: &str) -> Option<String> {
    CATALOGUES
        .with_borrow(|catalogues| catalogues.iter().find_map(|catalogue| catalogue.kubernetes_words.get(word).cloned()))
}

/// An entry that does not parse is left out, and the rest are kept.
fn parse(source: String) -> Rc<FluentResource> {
    Rc::new(FluentResource::try_new(source).unwrap_or_else(|(resource, _)| resource))
}

/// The id and the text of each term of one vocabulary, without the prefix. The text is empty unless it is plain.
fn terms<'a>(resource: &'a FluentResource, prefix: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
    resource.entries().filter_map(move |entry| {
        let Entry::Term(term) = entry else { return None };
        let text = match term.value.elements[..] {
            [PatternElement::TextElement { value }] => value,
            _ => "",
        };
        Some((term.id.name.strip_prefix(prefix)?, text))
    })
}

/// A term as it is written, so that a copy under another id keeps its parameters and attributes.
struct TermSource<'a> {
    /// Without the prefix.
    id: &'a str,
    value: &'a str,
    attributes: &'a str,
}

/// Splits the text before the first of its later lines for which `starts_rest` holds.
fn split_before_line(text: &str, starts_rest: fn(&str) -> bool) -> (&str, &str) {
    let mut line_ends = text.match_indices('\n').map(|(at, _)| at);
    text.split_at(line_ends.find(|at| starts_rest(&text[at + 1..])).unwrap_or(text.len()))
}

fn term_sources<'a>(source: &'a str, prefix: &str) -> Vec<TermSource<'a>> {
    let start = format!("-{prefix}");
    let starts = source.match_indices(&start).filter(|(at, _)| *at == 0 || source[..*at].ends_with('\n'));
    let read = |(at, _): (usize, &str)| {
        let starts_entry =
            |line: &str| line.starts_with(|first: char| first.is_ascii_alphabetic() || "-#".contains(first));
        let (id, body) = split_before_line(&source[at + start.len()..], starts_entry).0.split_once('=')?;
        let (value, attributes) = split_before_line(body, |line| line.trim_start().starts_with('.'));
        Some(TermSource { id: id.trim(), value: value.trim(), attributes })
    };
    starts.filter_map(read).collect()
}

impl Catalogue {
    fn new(tag: &str, source: String) -> Catalogue {
        let resource = parse(source);
        let kubernetes: Vec<_> = terms(&resource, KUBERNETES_PREFIX).collect();
        let mut kubernetes_words = BTreeMap::new();
        for (id, word) in terms(&resource, KITCHEN_PREFIX).filter(|(_, word)| !word.is_empty()) {
            if let Some((_, other)) = kubernetes.iter().find(|(own, _)| *own == id) {
                // Where two terms share a kitchen word, the first one counts.
                kubernetes_words.entry(word.to_string()).or_insert(other.to_string());
            }
        }
        Catalogue {
            tag: tag.into(),
            resource,
            additions: Vec::new(),
            kubernetes_words,
            kitchen: OnceCell::new(),
            kubernetes: OnceCell::new(),
            marked: OnceCell::new(),
        }
    }

    /// Defines `-pod` and the others from their kitchen and Kubernetes forms.
    fn switched_terms(&self, terms: Terms) -> String {
        let source = self.resource.source();
        let kubernetes = term_sources(source, KUBERNETES_PREFIX);
        let define = |kitchen: &TermSource| {
            let kubernetes = kubernetes.iter().find(|term| term.id == kitchen.id)?;
            let (value, attributes) = match terms {
                Terms::In(Vocabulary::Kitchen) => (kitchen.value.into(), kitchen.attributes),
                Terms::In(Vocabulary::Kubernetes) => (kubernetes.value.into(), kubernetes.attributes),
                Terms::Marked if self.tag == ENGLISH_TAG => (format!("{MARK}{}{MARK}", kitchen.value), ""),
                Terms::Marked => (format!("{MARK}{}|{}{MARK}", kitchen.value, kubernetes.value), kitchen.attributes),
            };
            Some(format!("-{} = {value}{attributes}\n", kitchen.id))
        };
        term_sources(source, KITCHEN_PREFIX).iter().filter_map(define).collect()
    }

    fn bundle(&self, terms: Terms) -> &Bundle {
        let cell = match terms {
            Terms::In(Vocabulary::Kitchen) => &self.kitchen,
            Terms::In(Vocabulary::Kubernetes) => &self.kubernetes,
            Terms::Marked => &self.marked,
        };
        cell.get_or_init(|| {
            let mut bundle = Bundle::new(vec![self.tag.parse::<LanguageIdentifier>().unwrap_or_default()]);
            // The marks that isolate an argument's direction would end up in commands that people copy.
            bundle.set_use_isolating(false);
            for resource in [&self.resource].into_iter().chain(&self.additions) {
                bundle.add_resource_overriding(resource.clone());
            }
            bundle.add_resource_overriding(parse(self.switched_terms(terms)));
            bundle
        })
    }

    fn format(&self, id: &str, arguments: &FluentArgs, terms: Terms) -> Option<String> {
        let bundle = self.bundle(terms);
        let mut errors = Vec::new();
        let text: Cow<str> = bundle.format_pattern(bundle.get_message(id)?.value()?, Some(arguments), &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }
}
