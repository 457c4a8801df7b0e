//! What `scripts/fuzz` feeds: one function for each way in. None may panic or hang, whatever its text.

use std::sync::{Arc, LazyLock};

use crate::{
    DoctorOptions,
    api::{
        Json, Quantity,
        cel::{Activation, Declarations, Purpose},
        list, object,
    },
    board::Board,
    cluster::{Cluster, Kubelet},
    course::{self, format::markup, workshop::Slide},
    drills::{self, rush::Rush},
    exchange::{
        attempt::{self, PartAttempt},
        authoring::LessonDraft,
        class::{
            assignment::{Assignment, Followed},
            code, encoding,
            roster::Roster,
            work_log::WorkLog,
        },
        export,
        import::import,
        library, link,
        progress::Progress,
        save::Save,
    },
    kubectl::{self, Shell, quoted},
    manifest::{self, Manifest},
    paste::Source,
    service::{self, Level, story::story},
    task,
    text::{Authored, Vocabulary, set_language},
    view::{
        self,
        class::{csv, grid::Grid, questions},
        highlight,
        why::why,
    },
    wording,
};

type WayIn = fn(&str);

/// Each has a file of the same name in `tests/fuzz/seeds`.
const WAYS_IN: [(&str, WayIn); 15] = [
    ("shell", shell),
    ("arguments", arguments),
    ("quantity", quantity),
    ("selector", selector),
    ("jsonpath", jsonpath),
    ("patch", patch),
    ("cel", cel),
    ("addons", addons),
    ("manifest", manifest),
    ("paste", paste),
    ("guardrails", guardrails),
    ("lesson", lesson),
    ("game", game),
    ("link", link),
    ("save", save),
];

static SCENE: LazyLock<Shell> = LazyLock::new(|| {
    let mut shell = Shell::new(Cluster::new(Kubelet::Lifelike, 0));
    let outcomes = shell.run(include_str!("../../tests/fuzz/kitchen.sh"));
    assert!(outcomes.iter().all(|outcome| outcome.exit == 0), "{outcomes:?}");
    shell
});

static DUMP: LazyLock<String> =
    LazyLock::new(|| SCENE.clone().run("k get nodes,pods,deploy,rs,sts,ds,pdb -o json").remove(0).stdout);

pub fn way_in(name: &str) -> Option<WayIn> {
    WAYS_IN.iter().find(|(known, _)| *known == name).map(|(_, way_in)| *way_in)
}

/// Runs the script, and if it changed the cluster, makes the screen and the controllers meet what it left.
fn play(script: &str) {
    let mut shell = SCENE.clone();
    shell.run(script);
    if shell.cluster.version() != SCENE.cluster.version() {
        wording::describe_changes(&SCENE.cluster, &shell.cluster).to_string();
        carry_on(shell);
    }
}

fn carry_on(mut shell: Shell) {
    Board::of(&shell.cluster, None);
    shell.cluster.pods().take(3).for_each(|pod| drop(why(&shell.cluster, pod)));
    shell.run("k get nodes,all,pdb -o wide; k taint nodes --all fuzz:NoExecute; sleep 4");
}

fn shell(text: &str) {
    kubectl::is_incomplete(text);
    kubectl::complete(&SCENE, text).certain();
    play(text);
}

/// Words with no shell syntax between them.
fn arguments(text: &str) {
    play(&text.split(' ').fold("kubectl".to_string(), |line, word| line + " " + &quoted(word)));
}

fn quantity(text: &str) {
    let Ok(quantity) = Quantity::parse(text) else { return };
    let again = Quantity::parse(&quantity.to_string()).expect("a printed quantity should read again");
    assert_eq!((again.millis(), again.units()), (quantity.millis(), quantity.units()));
    wording::amount("cpu", (quantity + quantity).millis());
    wording::amount("memory", quantity.units());
}

fn selector(text: &str) {
    if let Ok(selector) = crate::api::parse_selector(text) {
        crate::api::parse_selector(&selector.to_string()).expect("a printed selector should read again");
    }
    play(&format!("k get pods -o name -l {0}; k get pods -o name --field-selector {0}", quoted(text)));
}

fn jsonpath(text: &str) {
    play(&format!("k get pod tray -o jsonpath={0}; k get nodes -o custom-columns=A:{0} --sort-by={0}", quoted(text)));
}

/// `TYPE OBJECT PATCH`
fn patch(text: &str) {
    if let [style, object, patch] = text.splitn(3, ' ').map(quoted).collect::<Vec<_>>().as_slice() {
        play(&format!("k patch --type={style} {object} -p {patch}"));
    }
}

/// One expression, as a policy's variable, condition and message.
fn cel(text: &str) {
    let pod = SCENE.cluster.pods().next().expect("the scene should have a pod");
    let variables = list![object! { "name" => "own", "expression" => text }];
    task::budget::within(20_000, || {
        let declarations = Declarations::of(&object! { "variables" => variables });
        let mut activation = Activation::new();
        activation.bind("object", &pod.tree);
        activation.bind("oldObject", &Json::Null);
        activation.bind_variable("own", &declarations.variables[0].1);
        drop(activation.condition(&declarations.compile(text, Purpose::Condition)));
        drop(activation.text(&declarations.compile(text, Purpose::Message)));
    });
}

/// A script that sets up admission, storage, an autoscaler or the descheduler, which then meets a new pod and a save.
fn addons(text: &str) {
    let mut shell = SCENE.clone();
    let has_worked = shell.run(text).last().is_some_and(|outcome| outcome.exit == 0);
    if !has_worked && shell.cluster.version() == SCENE.cluster.version() {
        return;
    }
    shell.run(r#"k run big --image=nginx --overrides='{"spec":{"nodeSelector":{"kubernetes.io/arch":"arm64"}}}'"#);
    shell.run("sleep 15; why-scale pod/big; node-pool; k describe pvc,pv,sc,nodepools");
    view::pools::pools(&shell.cluster);
    let saved = Save { shell, view: Json::Null }.write();
    carry_on(Save::read(&saved).expect("what commands have made should be fit to save").shell);
}

fn manifest(text: &str) {
    text.lines().for_each(|line| drop(highlight::tokens(line)));
    for tree in Manifest::read(text).documents.iter().map(|document| &document.tree).filter(|tree| tree.is_map()) {
        let again: Result<Json, _> = manifest::read_value(&manifest::to_yaml(tree));
        assert_eq!(again.as_ref(), Ok(tree), "a printed manifest should read again");
    }
    kubectl::check(&SCENE, text);
    drop(crate::explain(&[("dump", text)], "p"));
    let (redirection, body) = kubectl::here_document(text);
    play(&format!("k apply -f - {redirection}{body}"));
}

fn paste(text: &str) {
    let output = ["text", "json", "sarif", "patch"][text.len() % 4];
    let options = DoctorOptions { output: Some(output.into()), ..DoctorOptions::default() };
    drop(crate::doctor(&[("paste", text.as_bytes())], &options));
    task::block_on(import(vec![Source::new("paste", text)], Vec::new(), &SCENE)).0.into_iter().for_each(carry_on);
}

/// A taint policy, or else the commands of `--what-if`.
fn guardrails(text: &str) {
    let dump = ("dump", DUMP.as_bytes());
    if !text.contains("TaintPolicy") {
        drop(crate::doctor(&[dump], &DoctorOptions { what_if: Some(text.into()), ..DoctorOptions::default() }));
        return;
    }
    let policy = ("policy", text.as_bytes());
    for form in ["vap", "gatekeeper", "kyverno"] {
        let options = DoctorOptions { export_policy: Some(form.into()), ..DoctorOptions::default() };
        let Ok(exported) = crate::doctor(&[policy], &options) else { return };
        assert!(Manifest::read(&exported.stdout).error.is_none(), "an exported policy should be YAML");
    }
    drop(crate::doctor(&[dump, policy], &DoctorOptions { policy: Some("policy".into()), ..DoctorOptions::default() }));
}

/// Also what translators write: a lesson's overlay, and a catalogue.
fn lesson(text: &str) {
    markup::parse(text);
    course::overlay_problems(include_str!("../../tests/fixtures/lesson-translated.yaml"), text);
    set_language("ja", text.into());
    for vocabulary in [Vocabulary::Kitchen, Vocabulary::Kubernetes] {
        Authored::from(text).format(vocabulary);
        wording::duration(5).format(vocabulary);
    }
    wording::duration(5).to_authored();
    set_language("en", String::new());
    drop(course::Custom::read(text));
    drop(LessonDraft::read(text).map(|draft| draft.text()));
    crate::task::block_on(course::problems(text));
}

/// `rush MOVES`, a built-in level's id and a player's script, or a level.
fn game(text: &str) {
    let (name, moves) = text.split_once(' ').unwrap_or_default();
    if name == "rush" {
        drop(Rush::replayed(text.len() as u32, true, moves));
    } else if let Some(level) = service::catalogue::open(name) {
        drop(story(&level, 1, &moves.replace(" / ", "\n")).map(|story| story.to_string()));
    } else if let Ok(level) = Level::read(text).map(Arc::new) {
        level.rack();
        let attempts: Vec<_> = level.solutions.iter().chain(&level.wrong).collect();
        let script = &attempts[text.len() % attempts.len()].script;
        drop(story(&level, level.seeds[0], script).map(|story| story.to_string()));
    }
}

/// A checksum guards what a link or a code holds, so `KIND CONTENT` is packed here.
fn link(text: &str) {
    match text.split_once(' ').unwrap_or_default() {
        ("hand-in", content) => hand_in(&content.chars().map(|character| character as u8).collect::<Vec<_>>()),
        (kind @ ("list" | "assignment" | "service" | "rush"), content) => drop(link::read(&link::write(kind, content))),
        _ => {
            drop(drills::Link::read(text));
            Slide::read(text);
            drop(link::fragment_in(text).map(|fragment| link::read(&fragment)));
            Roster::default().take_in(&Default::default(), text, &mut Default::default());
        }
    }
}

fn hand_in(bytes: &[u8]) {
    let Some(hand_in) = encoding::read(bytes) else { return };
    assert!(code::find_all(&code::write(&hand_in)) == [Ok(hand_in.clone())], "a hand-in's code should read again");
    for item in &hand_in.items {
        view::class::status(item).then(view::class::details(item)).to_string();
        view::class::address(item);
    }
    let grid = Grid::of(vec![Arc::new(hand_in)]);
    csv::write(&grid, Vocabulary::Kitchen);
    let lessons = |id: &str| course::catalogue::open(id).map(Arc::new);
    for miss in grid.misses().iter().take(2) {
        let choices = miss.commonest.as_ref().map(|(choices, _)| &choices[..]);
        questions::describe(&miss.subject, miss.position, choices, &lessons).answer.to_string();
    }
}

/// Also the smaller things that are stored.
fn save(text: &str) {
    drills::Record::read(text).map(|record| record.write()).ok();
    Progress::read(text).map(|progress| progress.write()).ok();
    library::read(text).map(|lessons| library::write(&lessons)).ok();
    WorkLog::read(text).map(|log| log.write()).ok();
    Followed::read(text).map(|followed| followed.write()).ok();
    Roster::read(text).map(|roster| roster.write()).ok();
    Assignment::read_draft(text).map(|draft| draft.write()).ok();
    service::Record::read(text).map(|record| record.write()).ok();
    attempt::read(text).map(resume).ok();
    let Ok(save) = Save::read(text) else { return };
    assert_eq!(Save::read(&save.write()).err(), None, "a save that was opened should be fit to save");
    export::FILES.iter().for_each(|file| drop(task::block_on((file.write)(&save, true))));
    carry_on(save.shell);
}

/// Goes on with stored work on a lesson's task. The board is the task's own start, since saves are tried above.
fn resume(mut stored: Json) {
    if !stored["board"].is_map() {
        return;
    }
    let lesson = course::catalogue::open("lunch-rush").expect("the first lesson should open");
    let index = lesson.part_at("lock/newcomers").expect("the lesson should have this part");
    let (_, part) = lesson.parts().nth(index).expect("the index is a part's");
    let start = lesson.start_of(index, course::BOARD_SEED).ok().flatten().expect("the part should have a board");
    stored.set("board.save", Save { shell: start.clone(), view: Json::Null }.write());
    let Some(mut board) = PartAttempt::of(&stored, part, &start).board else { return };
    board.transcript.iter().for_each(|outcome| drop(outcome.printed()));
    board.save.shell.run("k delete pods --all --wait=false; sleep 4");
    part.task().map(|task| task.judge(&board.save.shell, part.rest));
}

#[cfg(test)]
mod tests {
    use std::{fs, path::Path};

    /// The seeds are one to a line. `kept/` holds each input that once made a way in fail.
    #[test]
    fn seeds_and_kept_inputs_pass() {
        let fuzz = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fuzz");
        for (name, way_in) in super::WAYS_IN {
            let seeds = fs::read_to_string(fuzz.join("seeds").join(name)).unwrap();
            seeds.lines().filter(|line| !line.starts_with('@')).for_each(way_in);
            for file in fs::read_dir(fuzz.join("kept").join(name)).into_iter().flatten() {
                let path = file.unwrap().path();
                println!("{}", path.display());
                way_in(&String::from_utf8_lossy(&fs::read(path).unwrap()));
            }
        }
    }
}
