//! Small parts of a page that know nothing of a board.

pub mod dialog;
pub mod drag;
pub mod editor;
pub mod icons;
pub mod menu;
pub mod motion;
pub mod presenter;
pub mod prose;
pub mod text;
pub mod tips;
pub mod vocabulary;
