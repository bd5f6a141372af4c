//! The static site, as it stood in `dist/` when this binary was built.

/// A path, with `/` between folders, and the file's content.
pub type File = (&'static str, &'static [u8]);

static FILES: &[File] = include!(concat!(env!("OUT_DIR"), "/site.rs"));

/// Every file of the site, or what to do about there being none.
pub fn files() -> Result<&'static [File], &'static str> {
    if FILES.is_empty() {
        return Err("this plotwright was built without the studio and the player; \
                    `./x build` makes one that has them");
    }
    Ok(FILES)
}
