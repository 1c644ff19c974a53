//! Boards and failures as HTML.
