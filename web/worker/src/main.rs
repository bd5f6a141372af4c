//! Checks, plays and graphs stories off the main thread.

fn main() {
    console_error_panic_hook::set_once();
}
