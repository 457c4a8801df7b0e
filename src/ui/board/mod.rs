//! Draws a board from plain data, and reports what the user does on it. It knows no cluster and no session.
//!
//! CSS classes and `data-*` attributes use the kitchen words: a `tray` is a pod, a `stall` or `kiosk` a node, a
//! `lock` a taint, a `key` a toleration, a `sign` a node selector, a `hall` a topology domain and a `plot` a node pool.

mod batches;
pub mod chips;
mod diners;
mod domains;
mod drop_zone;
mod fit;
mod gate;
mod node;
mod node_compact;
mod own_mark;
mod pick_up;
mod pod;
mod pools;
mod props;
mod rack;
mod scenery;
mod volumes;
mod waiting;

pub use batches::NextFrame;
pub use diners::diners;
pub use domains::node_grid;
pub use gate::barrier;
pub use pick_up::{drag_token, focus_next_target};
pub use pools::plots;
pub use props::{BoardProps, MarkProps};
pub use rack::{palette, rack};
pub use scenery::scenery;
pub use volumes::{cords, volume_row};
pub use waiting::waiting;
