use super::{Phase, check, node, pod};

/// An image is worth its size times the share of nodes that hold it. The sum scores 0 at 23Mi or less, and 100 at
/// 1000Mi for each container.
#[test]
fn score() {
    let holding = |name, mebibytes| node(name).image("nginx:latest", mebibytes);
    let with_init = pod().spec("initContainers: [{name: init, image: other}]");
    check(
        Phase::Score("ImageLocality"),
        &[
            (
                "on half the nodes it is worth half: (500 − 23) / 977",
                pod(),
                &[&holding("a", 1000), &node("b")],
                &["48", "0"],
            ),
            ("on all nodes it counts in full", pod(), &[&holding("a", 1000), &holding("b", 1000)], &["100", "100"]),
            ("the score stops at 100", pod(), &[&holding("a", 4000), &node("b")], &["100", "0"]),
            ("a small image counts for nothing", pod(), &[&holding("a", 40), &node("b")], &["0", "0"]),
            ("another tag is another image", pod(), &[&node("a").image("nginx:1.27", 1000)], &["0"]),
            (
                "an init container raises the top of the scale: (1000 − 23) / 1977",
                with_init,
                &[&holding("a", 1000)],
                &["49"],
            ),
        ],
    );
}
