//! Small parts of a page that know nothing of a board.

pub mod art;
pub mod brief;
pub mod confetti;
pub mod deferred;
pub mod dialog;
pub mod drag;
pub mod editor;
pub mod file_picker;
pub mod glossary;
pub mod icons;
pub mod language_menu;
pub mod menu;
pub mod metrics;
pub mod motion;
pub mod offline;
pub mod page_bar;
pub mod presenter;
pub mod prose;
pub mod row_controls;
pub mod sound;
pub mod text;
pub mod tips;
pub mod title;
pub mod version_choice;
pub mod vocabulary;
mod work_gauge;
