//! Finds the examples that a source file's comments show.

use crate::naive;
use crate::program::board::Lines;

/// Fails unless `source` has the lines of `text` on consecutive lines, however they are spaced.
#[track_caller]
pub fn assert_shown(source: &str, text: &str) {
	let source: Vec<_> = source.lines().collect();
	let wanted: Vec<_> = text.lines().collect();
	let is_here = |lines: &[&str]| lines.iter().zip(&wanted).all(|(line, part)| has(line, part));
	assert!(source.windows(wanted.len()).any(is_here), "not shown:\n{text}");
}

/// Whether `line` has the words of `part` in a row.
fn has(line: &str, part: &str) -> bool {
	let line: Vec<_> = line.split_whitespace().collect();
	let words: Vec<_> = part.split_whitespace().collect();
	line.windows(words.len()).any(|window| window == words)
}

/// A set as the comments write it: {0, 4}.
pub fn braces(lines: Lines) -> String {
	format!("{:?}", naive::list(lines)).replace('[', "{").replace(']', "}")
}

/// What `show` makes of each item, with spaces between.
pub fn spaced<T, Shown: ToString>(
	items: impl IntoIterator<Item = T>,
	show: impl Fn(T) -> Shown,
) -> String {
	items.into_iter().map(|item| show(item).to_string()).collect::<Vec<_>>().join(" ")
}
