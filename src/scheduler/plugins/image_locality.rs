//! Prefers nodes that already hold the pod's images, the more so the more nodes hold them.

use crate::{
    api::Node,
    scheduler::{
        Cycle,
        plugin::{MAX_SCORE, Plugin},
    },
};

pub const PLUGIN: Plugin = Plugin { score: Some(score), ..Plugin::named("ImageLocality") };

const MIN_BYTES: i64 = 23 << 20;
const MAX_BYTES_PER_CONTAINER: i64 = 1000 << 20;

fn size_on(node: &Node, image: &str) -> Option<i64> {
    node.images.iter().find(|(name, _)| &**name == image).map(|(_, size)| *size)
}

fn score(cycle: &Cycle, feasible: &[usize]) -> Option<Vec<i64>> {
    let nodes = cycle.snapshot.nodes();
    let images = &cycle.pod.spec.images;
    let mut sums = vec![0_i64; feasible.len()];
    if nodes.iter().all(|info| info.node.images.is_empty()) {
        return Some(sums);
    }
    for image in images {
        let tagged = image.rfind(':') > image.rfind('/');
        let image = if tagged { image.to_string() } else { format!("{image}:latest") };
        let sizes: Vec<i64> = nodes.iter().filter_map(|info| size_on(&info.node, &image)).collect();
        // The scheduler keeps one size for each image: that of the first node to report it.
        let Some(size) = sizes.first() else { continue };
        let worth = (*size as f64 * (sizes.len() as f64 / nodes.len() as f64)) as i64;
        for (sum, position) in sums.iter_mut().zip(feasible) {
            if size_on(cycle.node(*position), &image).is_some() {
                *sum = sum.saturating_add(worth);
            }
        }
    }
    let max = MAX_BYTES_PER_CONTAINER * images.len().max(1) as i64;
    let scale = |sum: i64| MAX_SCORE * (sum.clamp(MIN_BYTES, max) - MIN_BYTES) / (max - MIN_BYTES);
    Some(sums.into_iter().map(scale).collect())
}
