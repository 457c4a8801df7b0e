use super::{FITS, Phase, Pod, UNSCORED, check, node, pod};

const NOT_NEAR: &str = "node(s) didn't match pod affinity rules";
const TOO_NEAR: &str = "node(s) didn't match pod anti-affinity rules";
const KEPT_OUT: &str = "node(s) didn't satisfy existing pods anti-affinity rules";

fn term(app: &str, fields: &str) -> String {
    format!("{{topologyKey: zone, labelSelector: {{matchLabels: {{app: {app}}}}}, {fields}}}")
}

fn requiring(side: &str, term: &str) -> Pod {
    pod().spec(&format!("affinity: {{{side}: {{requiredDuringSchedulingIgnoredDuringExecution: [{term}]}}}}"))
}

fn near(app: &str) -> Pod {
    requiring("podAffinity", &term(app, ""))
}

fn away_from(app: &str) -> Pod {
    requiring("podAntiAffinity", &term(app, ""))
}

fn preferring(side: &str, app: &str) -> Pod {
    let weighted = format!("{{weight: 50, podAffinityTerm: {}}}", term(app, ""));
    pod().spec(&format!("affinity: {{{side}: {{preferredDuringSchedulingIgnoredDuringExecution: [{weighted}]}}}}"))
}

#[test]
fn filter() {
    let a = node("a").labels("zone: east");
    let b = node("b").labels("zone: east");
    let c = node("c").labels("zone: west");
    let no_zone = node("d");
    let db = pod().app("db").on("a");
    let foreign_db = db.clone().metadata("namespace: other");
    check(
        Phase::Filter("InterPodAffinity"),
        &[
            (
                "affinity asks for the same domain",
                near("db"),
                &[&a, &b, &c, &no_zone, &db],
                &[FITS, FITS, NOT_NEAR, NOT_NEAR],
            ),
            ("with nobody to join no node fits", near("db"), &[&a, &c], &[NOT_NEAR, NOT_NEAR]),
            (
                "the first pod of a group may start in any domain",
                near("web"),
                &[&a, &c, &no_zone],
                &[FITS, FITS, NOT_NEAR],
            ),
            ("the second must join it", near("web"), &[&a, &c, &pod().on("a")], &[FITS, NOT_NEAR]),
            (
                "anti-affinity bars the whole domain",
                away_from("db"),
                &[&a, &b, &c, &no_zone, &db],
                &[TOO_NEAR, TOO_NEAR, FITS, FITS],
            ),
            (
                "a placed pod's anti-affinity binds newcomers",
                pod(),
                &[&a, &b, &c, &away_from("web").app("db").on("a")],
                &[KEPT_OUT, KEPT_OUT, FITS],
            ),
            ("a placed pod's affinity does not", pod(), &[&a, &c, &near("web").app("db").on("a")], &[FITS, FITS]),
            ("a term looks in its own namespace", away_from("db"), &[&a, &foreign_db], &[FITS]),
            (
                "or in those that it lists",
                requiring("podAntiAffinity", &term("db", "namespaces: [other]")),
                &[&a, &foreign_db],
                &[TOO_NEAR],
            ),
            (
                "an empty namespaceSelector means all",
                requiring("podAntiAffinity", &term("db", "namespaceSelector: {}")),
                &[&a, &foreign_db],
                &[TOO_NEAR],
            ),
        ],
    );
}

/// A domain gets a term's weight for each pod that the term matches. It scores 2 × (100 × (sum − min) / (max − min)).
#[test]
fn score() {
    let a = node("a").labels("zone: east");
    let b = node("b").labels("zone: west");
    let c = node("c").labels("zone: north");
    let db = |node| pod().app("db").on(node);
    check(
        Phase::Score("InterPodAffinity"),
        &[
            (
                "each matching pod attracts",
                preferring("podAffinity", "db"),
                &[&a, &b, &c, &db("a"), &db("a"), &db("b")],
                &["200", "100", "0"],
            ),
            (
                "or repels",
                preferring("podAntiAffinity", "db"),
                &[&a, &b, &c, &db("a"), &db("a"), &db("b")],
                &["0", "100", "200"],
            ),
            ("equal sums all score 0", preferring("podAffinity", "db"), &[&a, &b, &db("a"), &db("b")], &["0", "0"]),
            (
                "placed pods attract too: by their weight, or by 1 if the term is required",
                pod(),
                &[&a, &b, &c, &preferring("podAffinity", "web").app("db").on("a"), &near("web").app("db").on("b")],
                &["200", "4", "0"],
            ),
            ("a pod that no term concerns is skipped", pod(), &[&a, &b, &db("a")], &[UNSCORED, UNSCORED]),
        ],
    );
}
