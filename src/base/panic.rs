//! Catches a panic in other people's code, without the noise that it usually makes.

use std::cell::{Cell, RefCell};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

thread_local! {
    static CATCHING: Cell<bool> = const { Cell::new(false) };
    static CAUGHT: RefCell<String> = const { RefCell::new(String::new()) };
}

/// Turns a panic into `panicked at FILE:LINE: ...`, whose place only a hook can see.
/// Panics elsewhere are reported as before.
pub fn catch_panic<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if CATCHING.get() {
                CAUGHT.set(panic.to_string().replacen('\n', " ", 1))
            } else {
                usual(panic)
            }
        }));
    });
    let was_catching = CATCHING.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    CATCHING.set(was_catching);
    result.map_err(|_| match CAUGHT.take() {
        caught if caught.is_empty() => "panicked".to_owned(),
        caught => caught,
    })
}
