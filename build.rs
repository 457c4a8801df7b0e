//! Joins the English catalogue's files into one text for `src/text/`, so that a new file needs no list.

use std::{env, fs, io, path::PathBuf};

const FOLDER: &str = "public/locales/en";

fn main() -> io::Result<()> {
    // The splitter follows the relocations to find what each part of the wasm needs.
    if env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm") {
        println!("cargo::rustc-link-arg-bin=lunch-rush-web=--emit-relocs");
    }

    println!("cargo::rerun-if-changed={FOLDER}");
    let mut paths = fs::read_dir(FOLDER)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "ftl"));
    paths.sort();

    let mut catalogue = String::new();
    for path in paths {
        // Comments are for translators, and would only add to the download.
        for line in fs::read_to_string(path)?.lines().filter(|line| !line.starts_with('#')) {
            catalogue.extend([line, "\n"]);
        }
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    fs::write(out.join("en.ftl"), catalogue)
}
