use super::{FITS, Phase, Pod, UNSCORED, check, node, pod};

const NO_MATCH: &str = "node(s) didn't match Pod's node affinity/selector";
const SSD: &str = "{key: disk, operator: In, values: [ssd]}";
const BIG: &str = "{key: size, operator: Gt, values: ['9']}";

fn requiring_terms(terms: &str) -> Pod {
    let required = format!("requiredDuringSchedulingIgnoredDuringExecution: {{nodeSelectorTerms: [{terms}]}}");
    pod().spec(&format!("affinity: {{nodeAffinity: {{{required}}}}}"))
}

fn term(expressions: &[&str]) -> String {
    format!("{{matchExpressions: [{}]}}", expressions.join(", "))
}

fn requiring(expressions: &[&str]) -> Pod {
    requiring_terms(&term(expressions))
}

fn preferring(wishes: &[(u32, &str)]) -> Pod {
    let weighted = |&(weight, expression)| format!("{{weight: {weight}, preference: {}}}, ", term(&[expression]));
    let terms: String = wishes.iter().map(weighted).collect();
    pod().spec(&format!("affinity: {{nodeAffinity: {{preferredDuringSchedulingIgnoredDuringExecution: [{terms}]}}}}"))
}

#[test]
fn filter() {
    let a = node("a").labels("disk: ssd, size: '9'");
    let b = node("b").labels("disk: hdd, size: '10'");
    let c = node("c");
    check(
        Phase::Filter("NodeAffinity"),
        &[
            (
                "a nodeSelector needs its value",
                pod().spec("nodeSelector: {disk: ssd}"),
                &[&a, &b, &c],
                &[FITS, NO_MATCH, NO_MATCH],
            ),
            (
                "NotIn accepts a missing label",
                requiring(&["{key: disk, operator: NotIn, values: [ssd]}"]),
                &[&a, &b, &c],
                &[NO_MATCH, FITS, FITS],
            ),
            (
                "Exists takes any value",
                requiring(&["{key: disk, operator: Exists}"]),
                &[&a, &b, &c],
                &[FITS, FITS, NO_MATCH],
            ),
            (
                "DoesNotExist takes none",
                requiring(&["{key: disk, operator: DoesNotExist}"]),
                &[&a, &c],
                &[NO_MATCH, FITS],
            ),
            ("Gt compares numbers, strictly", requiring(&[BIG]), &[&a, &b, &c], &[NO_MATCH, FITS, NO_MATCH]),
            ("all expressions of a term must match", requiring(&[SSD, BIG]), &[&a, &b], &[NO_MATCH, NO_MATCH]),
            (
                "any one term is enough",
                requiring_terms(&[term(&[SSD]), term(&[BIG])].join(", ")),
                &[&a, &b, &c],
                &[FITS, FITS, NO_MATCH],
            ),
            ("an empty term matches nothing", requiring_terms("{}"), &[&a], &[NO_MATCH]),
            (
                "selector and affinity must both hold",
                requiring(&[BIG]).spec("nodeSelector: {disk: ssd}"),
                &[&a, &b],
                &[NO_MATCH, NO_MATCH],
            ),
            (
                "matchFields picks a node by name",
                requiring_terms("{matchFields: [{key: metadata.name, operator: In, values: [b]}]}"),
                &[&a, &b],
                &[NO_MATCH, FITS],
            ),
            ("a preference bars no node", preferring(&[(100, SSD)]), &[&c], &[FITS]),
        ],
    );
}

/// 2 × (100 × the sum of the matching weights / the highest such sum).
#[test]
fn score() {
    let a = node("a").labels("disk: ssd, size: '10'");
    let b = node("b").labels("disk: ssd");
    let c = node("c");
    check(
        Phase::Score("NodeAffinity"),
        &[
            ("weights add up", preferring(&[(30, SSD), (60, BIG)]), &[&a, &b, &c], &["200", "66", "0"]),
            ("a lone weight of 1 counts in full", preferring(&[(1, SSD)]), &[&b, &c], &["200", "0"]),
            ("a preference that no node meets scores 0", preferring(&[(50, BIG)]), &[&b, &c], &["0", "0"]),
            ("a pod without preferences is skipped", requiring(&[SSD]), &[&a, &b], &[UNSCORED, UNSCORED]),
        ],
    );
}
