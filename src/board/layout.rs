//! The ways to arrange a board in a box, best first. Lengths are in rem.
//!
//! The sizes here are lower bounds, since only the browser knows how much room text takes. It tries each layout in turn.

use super::{Board, Domain};
use crate::api::Text;

/// With more nodes than this in view, pods are always dots.
pub const MAX_IN_FULL: usize = 16;
/// No screen has room for more pods than this in full.
const MAX_PODS_IN_FULL: usize = 200;
/// A board with no more nodes and pods than this scrolls before it gives up its names.
const ALWAYS_IN_FULL: (usize, usize) = (6, 36);
/// Each density with the width of a pod's picture, from the most detail to the least.
const SIZES: [(Density, f64); 11] = [
    (Density::Drawn, 6.5),
    (Density::Drawn, 5.5),
    (Density::Drawn, 4.7),
    (Density::Drawn, 4.0),
    (Density::Drawn, 3.4),
    (Density::Drawn, 2.9),
    (Density::Drawn, 2.5),
    (Density::Drawn, 2.2),
    (Density::Compact, 2.0),
    (Density::Compact, 1.6),
    (Density::Tight, 1.4),
];
/// Each layout that is tried costs the browser a reflow.
const MAX_TRIES_PER_SIZE: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Density {
    Drawn,
    /// No scenery.
    Compact,
    /// Like `Compact`, and a placed pod's tolerations and selectors are only pictures.
    Tight,
}

/// The board's box. It has no height if the board may be as tall as it likes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Space {
    pub width: f64,
    pub height: Option<f64>,
}

/// How much there is to show.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Contents {
    pub nodes: usize,
    /// The number of nodes in each domain. Empty unless the nodes are grouped.
    pub domains: Vec<usize>,
    /// Placed or not, so that placing one changes nothing here.
    pub pods: usize,
    /// Whether the first node is a control plane with no pods, which may shrink to a strip.
    pub has_idle_control_plane: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    pub density: Density,
    /// The width of a pod's picture. All other drawings are sized from it.
    pub size: f64,
    /// Nodes side by side, over all domains.
    pub columns: usize,
    /// The most nodes side by side in one domain.
    pub domain_columns: usize,
    /// How many columns the last node takes, so that it fills its row.
    pub last_span: usize,
    pub has_strip: bool,
    pub has_shelves_beside: bool,
}

impl Density {
    /// The value of `data-density`.
    pub fn code(self) -> &'static str {
        match self {
            Density::Drawn => "drawn",
            Density::Compact => "compact",
            Density::Tight => "compact tight",
        }
    }
}

impl Contents {
    pub fn of(board: &Board, domains: &[Domain], shown: &[Text]) -> Contents {
        let nodes = || shown.iter().filter_map(|name| board.nodes.get(name));
        let is_whole = shown.len() == board.order.len();
        let coming = match domains {
            _ if !is_whole => 0,
            [] => board.coming.len(),
            _ => domains.iter().map(|domain| domain.coming.len()).sum(),
        };
        let shown_in = |domain: &Domain| match is_whole {
            true => domain.nodes.len() + domain.coming.len(),
            false => domain.nodes.iter().filter(|name| shown.contains(name)).count(),
        };
        Contents {
            nodes: shown.len() + coming,
            domains: domains.iter().map(shown_in).filter(|count| *count > 0).collect(),
            pods: nodes().map(|node| node.pods.len()).sum::<usize>() + board.untried.len(),
            has_idle_control_plane: nodes().next().is_some_and(|node| node.hue.is_none() && node.pods.is_empty()),
        }
    }

    /// Whether pods are drawn as dots. A single node never is, since that is how its pods are seen in full.
    /// `overflow` is what was last found on the page to fit in no layout, and the box that it had.
    pub fn needs_dots(&self, space: Option<Space>, overflow: Option<&(Contents, Space)>) -> bool {
        let is_small = self.nodes <= 1 || (self.nodes <= ALWAYS_IN_FULL.0 && self.pods <= ALWAYS_IN_FULL.1);
        let is_too_much = |space: Space| {
            let is_no_better = |(tried, room): &(Contents, Space)| {
                self.nodes >= tried.nodes
                    && self.domains.len() == tried.domains.len()
                    && self.pods * 4 >= tried.pods * 3
                    && space.width <= room.width
                    && space.height.unwrap_or(f64::MAX) <= room.height.unwrap_or(f64::MAX)
            };
            overflow.is_some_and(is_no_better) || self.layouts(space).is_empty()
        };
        self.nodes > MAX_IN_FULL || (!is_small && space.is_some_and(is_too_much))
    }

    /// Whether there are too many pods to draw them in full even once, only to find that they do not fit.
    pub fn is_crowded(&self) -> bool {
        self.nodes > 1 && self.pods > MAX_PODS_IN_FULL
    }

    /// The layouts that may fit, from the largest pictures to the smallest.
    pub fn layouts(&self, space: Space) -> Vec<Layout> {
        let is_low = space.height.is_some_and(|height| height < 27.0 && space.width > height * 1.3);
        let sides: &[bool] = if is_low { &[false, true] } else { &[false] };
        let mut all = Vec::new();
        // Without a height to fill, large pictures would only push the rest of the page away.
        let largest = if space.height.is_some() { f64::MAX } else { (space.width / 12.0).clamp(2.2, 4.7) };
        for (density, size) in SIZES.into_iter().filter(|(_, size)| *size <= largest) {
            for &has_shelves_beside in sides {
                let layouts = self.grids().into_iter().map(|grid| Layout { density, size, has_shelves_beside, ..grid });
                all.extend(layouts.filter(|layout| self.may_fit(layout, space)).take(MAX_TRIES_PER_SIZE));
            }
        }
        all
    }

    /// For when nothing fits, and the nodes scroll.
    pub fn last_resort(&self, space: Space) -> Layout {
        let grids = self.grids();
        let readable = grids.iter().find(|grid| space.width / grid.columns as f64 >= 7.0);
        readable.copied().unwrap_or(self.grid(1, 1))
    }

    fn grid(&self, columns: usize, domain_columns: usize) -> Layout {
        let is_grouped = !self.domains.is_empty();
        let has_strip = self.has_idle_control_plane && !is_grouped && columns < self.nodes;
        let in_grid = self.nodes - usize::from(has_strip);
        Layout {
            density: Density::Compact,
            size: 1.6,
            columns,
            domain_columns,
            last_span: if is_grouped || self.nodes > 5 { 1 } else { 1 + (columns - in_grid % columns) % columns },
            has_strip,
            has_shelves_beside: false,
        }
    }

    /// Widest first. Domains stand side by side if they can, so that their stacks can be compared.
    fn grids(&self) -> Vec<Layout> {
        let Some(&largest) = self.domains.iter().max() else {
            let all = (1..=self.nodes.max(1)).rev().map(|columns| self.grid(columns, 1));
            // More columns are of no use unless they save a row.
            let saves_a_row = |grid: &Layout| {
                let nodes = self.nodes - usize::from(grid.has_strip);
                grid.columns == 1 || nodes.div_ceil(grid.columns) < nodes.div_ceil(grid.columns - 1)
            };
            return all.filter(saves_a_row).collect();
        };
        let widths = || (1..=largest).rev();
        let in_one_row = widths().map(|most| self.grid(self.domains.iter().map(|nodes| most.min(*nodes)).sum(), most));
        let in_rows = (1..self.domains.len()).rev().flat_map(|across| widths().map(move |most| (across * most, most)));
        in_one_row.chain(in_rows.map(|(columns, most)| self.grid(columns, most))).collect()
    }

    fn rows(&self, layout: &Layout) -> usize {
        if self.domains.is_empty() {
            return (self.nodes - usize::from(layout.has_strip)).div_ceil(layout.columns);
        }
        let spans: usize = self.domains.iter().map(|nodes| layout.domain_columns.min(*nodes)).sum();
        let tallest = self.domains.iter().map(|nodes| nodes.div_ceil(layout.domain_columns)).max().unwrap_or(1);
        tallest + spans.div_ceil(layout.columns) - 1
    }

    fn may_fit(&self, layout: &Layout, space: Space) -> bool {
        const SHELVES_WIDTH: f64 = 8.5;
        const SHELVES_HEIGHT: f64 = 1.5;
        const STATUS_HEIGHT: f64 = 2.5;
        let size = layout.size;
        let (narrowest, frame) =
            if layout.density == Density::Drawn { ((size * 2.4).max(6.5), size + 0.6) } else { (4.8, 1.8) };
        let width = (space.width - if layout.has_shelves_beside { SHELVES_WIDTH } else { 0.0 }) / layout.columns as f64;
        let pods_across = (width / size.max(2.2)).floor().max(1.0) as usize;
        let pods = self.pods.div_ceil((self.nodes - usize::from(layout.has_strip)).max(1));
        let node_height = frame + pods.div_ceil(pods_across).max(1) as f64 * (size * 0.75 + 0.9);
        let below = STATUS_HEIGHT + if layout.has_shelves_beside { 0.0 } else { SHELVES_HEIGHT };
        width >= narrowest && space.height.is_none_or(|height| self.rows(layout) as f64 * node_height + below <= height)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pixels(width: f64, height: f64) -> Space {
        Space { width: width / 16.0, height: Some(height / 16.0) }
    }

    fn nodes(nodes: usize, pods: usize) -> Contents {
        Contents { nodes, pods, ..Contents::default() }
    }

    #[test]
    fn a_board_sheds_detail_as_it_grows() {
        let phone = pixels(344.0, 400.0);
        let best = |contents: Contents| contents.layouts(phone)[0];
        assert_eq!(best(nodes(2, 4)).density, Density::Drawn);
        assert!(best(nodes(4, 12)).size < best(nodes(2, 4)).size);
        assert_eq!(best(nodes(12, 24)).density, Density::Compact);
        assert!(!nodes(12, 24).needs_dots(Some(phone), None));
        assert!(nodes(12, 120).needs_dots(Some(phone), None));
        assert!(!nodes(12, 120).needs_dots(Some(pixels(1400.0, 800.0)), None));
        assert!(nodes(200, 0).needs_dots(None, None));
    }

    #[test]
    fn what_overflowed_stays_dots_until_it_has_clearly_more_room() {
        let laptop = pixels(940.0, 400.0);
        let overflow = (nodes(8, 40), laptop);
        assert!(!nodes(8, 40).needs_dots(Some(laptop), None));
        assert!(nodes(8, 40).needs_dots(Some(laptop), Some(&overflow)));
        assert!(nodes(8, 38).needs_dots(Some(laptop), Some(&overflow)));
        assert!(!nodes(8, 20).needs_dots(Some(laptop), Some(&overflow)));
        assert!(!nodes(8, 40).needs_dots(Some(pixels(940.0, 600.0)), Some(&overflow)));
    }

    #[test]
    fn a_lessons_board_and_a_single_node_keep_their_names_in_any_box() {
        let tiny = pixels(100.0, 50.0);
        for contents in [nodes(0, 3), nodes(6, 30), nodes(1, 110)] {
            assert!(!contents.needs_dots(Some(tiny), None));
            assert_eq!(contents.last_resort(tiny).columns, 1);
        }
    }

    #[test]
    fn only_a_low_and_wide_box_has_its_shelves_beside() {
        let has_beside = |space| nodes(3, 6).layouts(space).iter().any(|layout| layout.has_shelves_beside);
        assert!(has_beside(pixels(440.0, 300.0)));
        assert!(!has_beside(pixels(344.0, 330.0)));
        assert!(!has_beside(pixels(940.0, 600.0)));
        assert!(!has_beside(Space { width: 60.0, height: None }));
    }

    #[test]
    fn domains_stand_side_by_side_on_a_phone() {
        let contents = Contents { domains: vec![2, 2, 2], ..nodes(6, 6) };
        let best = contents.layouts(pixels(344.0, 400.0))[0];
        assert_eq!((best.columns, best.domain_columns), (3, 1));
    }

    #[test]
    fn an_idle_control_plane_makes_way_only_where_the_row_is_too_short() {
        let contents = Contents { has_idle_control_plane: true, ..nodes(3, 4) };
        let narrow = contents.layouts(pixels(344.0, 520.0))[0];
        assert!(narrow.has_strip && narrow.columns < 3);
        assert!(!contents.layouts(pixels(940.0, 400.0))[0].has_strip);
    }
}
