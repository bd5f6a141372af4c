use std::io::Write;
use std::path::PathBuf;

/// The corpus folder that `PLOTWRIGHT_CORPUS` names or holds. Without one, says that the calling
/// test is skipped.
pub fn corpus() -> Option<PathBuf> {
    let Some(named) = std::env::var_os("PLOTWRIGHT_CORPUS").filter(|path| !path.is_empty()) else {
        // Written directly, because the test harness swallows what a passing test prints.
        let test = std::thread::current().name().unwrap_or("a corpus test").to_owned();
        let _ = writeln!(std::io::stderr(), "skipped {test}: PLOTWRIGHT_CORPUS is not set");
        return None;
    };
    // Cargo runs tests in their crate's folder, but the path is meant from the project's.
    let named = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../..").join(named);
    let inner = named.join("corpus");
    Some(if inner.is_dir() { inner } else { named })
}
