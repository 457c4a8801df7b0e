//! The layers keep the order of the table in `docs/architecture.md`, and some libraries stay in one of them.

use std::{fs, path::Path};

use crate::support::{judge_all, same};

/// Each word, and the layers whose code may hold it.
const CONFINED: [(&str, &[&str]); 8] = [
    ("saphyr_parser::", &["manifest"]),
    ("serde_yaml::", &["bin"]),
    ("leptos::", &["ui", "bin"]),
    ("web_sys::", &["ui", "bin"]),
    ("gloo::", &["ui", "bin"]),
    ("fs::", &["bin"]),
    ("SystemTime", &["bin"]),
    ("Instant::now", &["bin"]),
];

/// Each file at or below the path, without tests and comments.
fn sources(path: &Path) -> Vec<(String, String)> {
    if path.file_stem().is_some_and(|name| name == "tests") {
        return Vec::new();
    }
    if path.is_dir() {
        return fs::read_dir(path).unwrap().flat_map(|entry| sources(&entry.unwrap().path())).collect();
    }
    let text =
        if path.extension().is_some_and(|it| it == "rs") { fs::read_to_string(path).unwrap() } else { "".into() };
    let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
    vec![(path.display().to_string(), code.filter(|line| !line.trim_start().starts_with("//")).collect())]
}

/// The modules at the crate's root that the code names: `a` of `crate::a::b`, and `a` and `c` of `crate::{a::b, c}`.
fn roots_named(code: &str) -> Vec<&str> {
    let mut heads = Vec::new();
    for path in code.split("crate::").skip(1) {
        heads.push(path);
        let mut depth = 0;
        for (at, mark) in path.match_indices(['{', '}', ',']).take_while(|_| path.starts_with('{')) {
            depth += i32::from(mark == "{") - i32::from(mark == "}");
            match (depth, mark) {
                (0, _) => break,
                (1, "{" | ",") => heads.push(path[at + 1..].trim_start()),
                _ => {}
            }
        }
    }
    heads.into_iter().filter_map(|head| head.split(|c: char| !c.is_alphanumeric() && c != '_').next()).collect()
}

#[test]
fn each_layer_uses_only_those_above_it() {
    assert_eq!(roots_named("use crate::{a::{b, c}, d}; crate::e::f(g, h)"), ["", "a", "d", "e"]);
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let manual = fs::read_to_string(root.join("docs/architecture.md")).unwrap();
    let table = manual.lines().skip_while(|line| !line.starts_with("| `src/`")).skip(2);
    let paths: Vec<&str> = table.map_while(|row| row.split('`').nth(1)).collect();
    let layers: Vec<&str> = paths.iter().map(|path| path.trim_end_matches('/').trim_end_matches(".rs")).collect();
    for folder in fs::read_dir(root.join("src")).unwrap().map(|entry| entry.unwrap()).filter(|it| it.path().is_dir()) {
        assert!(layers.contains(&folder.file_name().to_str().unwrap()), "{folder:?} is missing from the table");
    }
    let files = paths.iter().enumerate().flat_map(|(rank, path)| {
        sources(&root.join("src").join(path)).into_iter().map(move |(name, code)| (name, (rank, code)))
    });
    judge_all(files, |(rank, code)| {
        let below = roots_named(&code).into_iter().find(|name| layers[rank + 1..].contains(name));
        let stray = CONFINED.iter().find(|(word, homes)| code.contains(word) && !homes.contains(&layers[rank]));
        same("it uses a layer below it", None, below).and(same("it uses what belongs elsewhere", None, stray))
    });
}
