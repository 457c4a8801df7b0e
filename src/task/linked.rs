//! Code of the engine that a browser gets in a later part of the wasm.
//!
//! The splitter keeps a function with its callers, and the engine cannot wait for a download. So such code is called
//! through a pointer, which a function of the later part sets. Natively it is set from the start.

/// Declares the pointer, a `Cell<Option<TYPE>>`, and the function that sets it.
macro_rules! linked_later {
    (static $pointer:ident: $type:ty = $code:expr; $visibility:vis fn $link:ident;) => {
        thread_local! {
            static $pointer: std::cell::Cell<Option<$type>> =
                const { std::cell::Cell::new(if cfg!(target_family = "wasm") { None } else { Some($code) }) };
        }

        $visibility fn $link() {
            $pointer.set(Some($code));
        }
    };
}
pub(crate) use linked_later;
