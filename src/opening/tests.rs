//! The puzzles against the whole engine. After any moves, both must show the same board and say the same.

use std::{collections::BTreeSet, sync::Arc};

use super::{
    FIRST_LESSON, Move, Outcome, PUZZLES, Scene,
    scene::{GRACE_SECONDS, Pod},
};
use crate::{
    api::{Json, Kind, NamespacedName, Toleration, ZONE, list, object},
    board::{Board, NodeView, PodState, PodView, Preview, Rack},
    cluster::{Cluster, Kubelet},
    course::catalogue,
    kubectl::Shell,
    session::{
        Session,
        gesture::{Gesture, Plan, with_manifest},
    },
    task::block_on,
    text::Message,
    view::domains::domains,
    wording,
};

fn manifest(scene: &Scene, pod: &Pod) -> Json {
    let labels = object! { "app" => pod.spec.app };
    let selector = object! { "matchLabels" => &labels };
    let mut spec = object! {
        "containers" => list![object! { "name" => "dish", "image" => "nginx" }],
        "terminationGracePeriodSeconds" => GRACE_SECONDS,
        "tolerations" => pod.spec.tolerations.iter().map(Toleration::tree).collect::<Vec<_>>(),
    };
    if let Some(wanted) = &pod.spec.node_selector {
        spec.set("nodeSelector", object! { &*wanted.key => &wanted.values[0] });
    }
    if let Some(max_skew) = pod.spec.max_skew {
        let constraint = object! {
            "maxSkew" => max_skew, "topologyKey" => ZONE, "whenUnsatisfiable" => "DoNotSchedule", "labelSelector" => &selector,
        };
        spec.set("topologySpreadConstraints", list![constraint]);
    }
    let metadata = object! { "name" => pod.spec.app };
    if !pod.spec.has_owner {
        return object! { "apiVersion" => "v1", "kind" => "Pod", "metadata" => metadata, "spec" => spec };
    }
    let template = object! { "metadata" => object! { "labels" => labels }, "spec" => spec };
    let replicas = scene.pods_of(pod.spec.app).count() as i64;
    let spec = object! { "replicas" => replicas, "selector" => selector, "template" => template };
    object! { "apiVersion" => "apps/v1", "kind" => "Deployment", "metadata" => metadata, "spec" => spec }
}

fn run(shell: &mut Shell, script: &str) {
    for outcome in shell.run(script) {
        assert_eq!(outcome.exit, 0, "{}", outcome.stderr);
    }
}

/// A scene, and the same in the engine.
#[derive(Clone)]
struct Pair {
    scene: Scene,
    session: Session,
}

impl Pair {
    fn of(scene: Scene) -> Pair {
        let mut script = vec!["placing by-hand".to_string()];
        for node in &scene.nodes {
            let metadata = object! { "name" => &node.name };
            let room = object! { "cpu" => "4", "memory" => "8Gi", "pods" => "110" };
            let status = object! { "capacity" => &room, "allocatable" => &room };
            let tree = object! { "apiVersion" => "v1", "kind" => "Node", "metadata" => metadata, "status" => status };
            script.push(with_manifest("kubectl apply", &tree));
            script.extend(node.label.map(|(key, value)| format!("kubectl label node {} {key}={value}", node.name)));
            script.extend(node.taints.iter().map(|taint| format!("kubectl taint node {} {taint}", node.name)));
        }
        let mut shell = Shell::new(Cluster::new(Kubelet::Lifelike, 0));
        run(&mut shell, &script.join("\n"));
        for pod in &scene.pods {
            run(&mut shell, &with_manifest("kubectl apply", &manifest(&scene, pod)));
            if let Some(node) = &pod.node {
                let oldest = Board::of(&shell.cluster, None).untried.remove(0);
                run(&mut shell, &format!("place {} {node}", oldest.key.name));
            }
        }
        run(&mut shell, if scene.has_scheduler { "placing scheduler; sleep 10" } else { "sleep 10" });
        Pair { scene, session: Session::new(shell) }
    }

    /// The engine's name for a pod: that of one of the same app, in the same place.
    fn twin(&self, key: &NamespacedName) -> NamespacedName {
        let pod = self.scene.pod(key).unwrap();
        let mut pods = self.session.cluster().pods();
        pods.find(|other| other.name().starts_with(pod.spec.app) && other.node == pod.node).unwrap().key().clone()
    }

    /// The text without the random ends of pods' names.
    fn words(&self, message: &Message) -> String {
        let own = self.scene.pods.iter().map(|pod| pod.suffix.clone());
        let board = Board::of(self.session.cluster(), None);
        let placed = board.nodes.values().flat_map(|node| &node.pods);
        let others = placed.chain(&board.untried).chain(&board.stuck).map(|pod| pod.suffix.clone());
        let suffixes = own.chain(others).filter(|suffix| !suffix.is_empty());
        suffixes.fold(message.to_string(), |text, suffix| text.replace(&suffix, ""))
    }

    fn moves(&self, rack: &Rack) -> Vec<Move> {
        let mut moves = Vec::new();
        for node in &self.scene.nodes {
            let pending = self.scene.pods.iter().find(|pod| pod.state == PodState::Pending);
            moves.extend(pending.map(|pod| Move::Place(pod.key.clone(), node.name.clone())));
            for taint in &rack.taints {
                moves.push(Move::AddTaint(node.name.clone(), taint.clone()));
                moves.extend(node.taints.contains(taint).then(|| Move::RemoveTaint(node.name.clone(), taint.clone())));
            }
        }
        for toleration in &rack.tolerations {
            moves.extend(self.scene.pods.iter().map(|pod| Move::AddToleration(pod.key.clone(), toleration.clone())));
        }
        moves
    }

    fn play(&mut self, chosen: &Move) {
        let cluster = self.session.cluster();
        let gesture = match chosen.clone() {
            Move::Place(key, node) => {
                let pod = cluster.pod(&self.twin(&key)).unwrap();
                let (fits, why) = wording::fit(cluster, &cluster.verdict(pod), pod, &node);
                let own = self.scene.fit(&key, &node).unwrap();
                assert_eq!((own.fits, self.words(&own.why)), (fits, self.words(&why)));
                Gesture::Place(pod.key().clone(), node)
            }
            Move::AddToleration(key, toleration) => Gesture::AddToleration(self.twin(&key), toleration),
            Move::AddTaint(node, taint) => Gesture::AddTaint(node, taint),
            Move::RemoveTaint(node, taint) => Gesture::RemoveTaint(node, taint),
        };
        let plan = gesture.plan(cluster);
        if let (Move::AddTaint(node, taint), Plan::Run(script, _)) = (chosen, &plan) {
            let gist = |preview: Preview| (self.words(&preview.text), preview.leaving_pods.len(), preview.arrivals);
            let real = block_on(Preview::of(self.session.shell(), script));
            assert_eq!(gist(self.scene.preview(node, taint).unwrap()), gist(real));
        }
        let (own, real) = match (self.scene.play(chosen), plan) {
            (Outcome::Made(news), Plan::Run(script, _)) => (news, block_on(self.session.run(&script)).unwrap()),
            (Outcome::Refused(fit), Plan::Refused(_, why)) => (fit.why, why),
            (Outcome::Idle(own), Plan::Say(real)) => (own, real),
            other => panic!("{chosen:?} leads to {other:?}"),
        };
        assert_eq!(self.words(&own), self.words(&real), "{chosen:?}");
        self.compare_boards();
        while self.scene.is_busy() {
            self.scene.tick();
            block_on(self.session.tick(1)).unwrap();
            self.compare_boards();
        }
    }

    fn compare_boards(&self) {
        let cluster = self.session.cluster();
        assert_eq!(gist(self.scene.board()), gist(Board::of(cluster, None)));
        if let Some((name, ready, wanted)) = self.scene.readiness() {
            let key = NamespacedName::new("default", &name);
            let deployment = cluster.store().get(&Kind::Deployment, &key).unwrap();
            assert_eq!((ready, wanted), (deployment.status("readyReplicas"), deployment.replicas()));
            if !self.scene.domains().is_empty() {
                assert_eq!(self.scene.domains(), domains(cluster, ZONE, Some(&name)));
            }
        }
    }
}

/// The board without what is random, what depends on the time of day, and what the opening does not show.
fn gist(board: Board) -> Board {
    let pods = |pods: &[PodView]| {
        let anonymous = |pod: &PodView| PodView {
            uid: "".into(),
            key: NamespacedName::default(),
            suffix: String::new(),
            state: match pod.state {
                PodState::Terminating { length, .. } => PodState::Terminating { deadline: 0, length },
                state => state,
            },
            ..pod.clone()
        };
        pods.iter().map(anonymous).collect()
    };
    let node = |node: &NodeView| NodeView {
        pods: pods(&node.pods),
        meters: Vec::new(),
        inputs: Default::default(),
        ..node.clone()
    };
    Board {
        nodes: board.nodes.iter().map(|(name, view)| (name.clone(), Arc::new(node(view)))).collect(),
        untried: pods(&board.untried),
        stuck: pods(&board.stuck),
        gone: Vec::new(),
        ..board
    }
}

#[test]
fn every_move_from_every_position_has_the_engines_result() {
    for puzzle in PUZZLES.map(|make| make()) {
        let mut seen = BTreeSet::new();
        let mut open = vec![Pair::of(puzzle.scene)];
        open[0].compare_boards();
        while let Some(pair) = open.pop() {
            for chosen in pair.moves(&puzzle.rack) {
                let mut next = pair.clone();
                next.play(&chosen);
                if seen.insert(format!("{:?}", gist(next.scene.board()))) {
                    open.push(next);
                }
            }
        }
    }
}

#[test]
fn following_the_hand_wins_each_puzzle() {
    for (mut puzzle, moves) in PUZZLES.map(|make| make()).into_iter().zip([1, 3, 1, 3]) {
        let mut has_seen_refusal = false;
        for _ in 0..moves {
            assert!(!(puzzle.is_won)(&puzzle.scene));
            let next = puzzle.scene.suggested_move(&puzzle.rack, has_seen_refusal).unwrap();
            has_seen_refusal |= matches!(puzzle.scene.play(&next), Outcome::Refused(_));
            while puzzle.scene.is_busy() {
                puzzle.scene.tick();
            }
        }
        assert!((puzzle.is_won)(&puzzle.scene), "{}", puzzle.task);
    }
}

#[test]
fn the_puzzles_lead_to_the_first_lesson() {
    assert_eq!(&*catalogue::headings()[0].id, FIRST_LESSON);
}
