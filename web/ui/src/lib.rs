//! Components for any page that plays a story.
