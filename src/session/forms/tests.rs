use super::*;
use crate::{
    api::ZONE,
    board::{RuleKind, node_term},
    course::kind_dev,
};

/// The form's values after the user has changed these fields, each named by its label.
fn filled(form: &Form, changes: &[(&str, &str)]) -> Values {
    let mut values = Values::at_start(&form.fields);
    for (label, text) in changes {
        let field = form.fields.iter().find(|field| field.name.label().to_string() == *label).expect(label);
        values.set(field.name, text.to_string());
    }
    values
}

fn warning(form: &Form, shell: &Shell, changes: &[(&str, &str)]) -> String {
    (form.warning)(&shell.cluster, &filled(form, changes)).unwrap_or_default().to_string()
}

#[test]
fn a_spread_over_zones_warns_until_a_node_has_a_zone() {
    let mut shell = kind_dev(0);
    let workload = pods(&shell.cluster);
    let spread = rule(&shell.cluster, &Rule::spread(ZONE), true);
    let over_zones = ("Spread evenly", ZONE);
    assert!(
        warning(&workload, &shell, &[over_zones]).starts_with("No node has a zone, so these pods will fit nowhere.")
    );
    assert!(warning(&spread, &shell, &[]).starts_with("No node has the label topology.kubernetes.io/zone, so"));

    assert_eq!(warning(&workload, &shell, &[]), "");
    assert_eq!(warning(&workload, &shell, &[over_zones, ("Kind", "DaemonSet")]), "");
    assert_eq!(warning(&spread, &shell, &[("`whenUnsatisfiable`", "ScheduleAnyway")]), "");

    shell.run(&format!("k label node dev-worker {ZONE}=a"));
    assert_eq!(warning(&workload, &shell, &[over_zones]), "");
    assert_eq!(warning(&spread, &shell, &[]), "");
}

#[test]
fn a_bad_value_is_named_in_the_error() {
    let shell = kind_dev(0);
    let cluster = &shell.cluster;
    let cases = [
        (pods(cluster), ("Priority", "high"), r#"Priority: "high" is not a whole number."#),
        (rule(cluster, &Rule::spread(ZONE), true), ("`maxSkew`", "1.5"), r#"maxSkew: "1.5" is not a whole number."#),
        (nodes(cluster), ("Labels", "big"), r#"Write a label as key=value, such as oven=big, not "big"."#),
        (nodes(cluster), ("Zone", "a, b"), "How many: 2 zones need at least 2 nodes, one for each."),
    ];
    for (form, change, expected) in cases {
        let error = (form.make)(&shell, &filled(&form, &[change])).err();
        assert_eq!(error.unwrap_or_default().to_string(), expected);
    }
}

#[test]
fn a_bad_name_gets_one_sentence_and_no_hint_only_names_a_field() {
    let shell = kind_dev(0);
    let error = |form: fn(&Cluster) -> Form, changes: &[(&str, &str)]| {
        let form = form(&shell.cluster);
        (form.make)(&shell, &filled(&form, changes)).err().unwrap_or_default().to_string()
    };
    for name in ["Bad Name", "", "-a", "a..b", &"a".repeat(254)] {
        for found in [error(pods, &[("Name", name)]), error(nodes, &[("Name", name)])] {
            assert!(found.starts_with("A name may hold") && !found.contains('\n'), "{name}: {found}");
        }
    }
    assert_eq!(error(pods, &[("Name", "a.b")]), "");
    assert!(error(pods, &[("Name", "a.b"), ("Kind", "StatefulSet")]).contains("digits and hyphens,"));

    let found = error(nodes, &[("Labels", "a b=c")]);
    assert!(found.contains("Invalid value") && !found.contains("what was refused"), "{found}");
}

#[test]
fn a_form_that_is_left_alone_gives_its_rule_back() {
    let shell = kind_dev(0);
    let term = node_term("oven", "NotIn", vec!["big".into()]);
    let mut policies = Rule::spread(ZONE);
    policies.tree.set("nodeTaintsPolicy", "Honor");
    policies.tree.set("nodeAffinityPolicy", "Ignore");
    let rules = [
        Rule { kind: RuleKind::Toleration, tree: object! { "key" => "oven", "operator" => "Exists" } },
        Rule::selector("oven", "big"),
        Rule { kind: RuleKind::PreferredNodeAffinity, tree: object! { "weight" => 5, "preference" => &term } },
        Rule { kind: RuleKind::RequiredNodeAffinity, tree: term },
        Rule::spread(ZONE),
        policies,
        Rule::apart(),
    ];
    for old in rules {
        let form = rule(&shell.cluster, &old, false);
        match (form.make)(&shell, &filled(&form, &[])) {
            Ok(FormOutput::Rule(new)) => assert_eq!(new, old),
            other => panic!("{old:?}: {:?}", other.err()),
        }
    }
}
