//! Finds what a comment or a document says: a picture by its lines, and a sentence by its words.

/// In a picture, this stands for any words, such as a legend beside it.
const ANY: &str = "…";
const COMMENT_MARKS: [&str; 3] = ["//!", "///", "//"];

/// Fails unless `text` has the lines of `picture`, whole and one after another, however spaced.
#[track_caller]
pub fn assert_shown(text: &str, picture: &str) {
	let lines: Vec<_> = text.lines().map(words).collect();
	let wanted: Vec<_> = picture.lines().map(words).collect();
	let is_here = |lines: &[Vec<&str>]| lines.iter().zip(&wanted).all(|(a, b)| fits(a, b));
	assert!(lines.windows(wanted.len()).any(is_here), "not shown:\n{picture}");
}

/// Fails unless `text` has these words in a row, however its lines wrap and its sentences end.
#[track_caller]
pub fn assert_said(text: &str, sentence: &str) {
	let bare = |text| words(text).into_iter().map(|word| word.trim_end_matches(['.', ',']));
	let said: Vec<_> = bare(text).collect();
	let wanted: Vec<_> = bare(sentence).collect();
	assert!(said.windows(wanted.len()).any(|window| window == wanted), "not said: {sentence}");
}

fn words(text: &str) -> Vec<&str> {
	text.split_whitespace().filter(|word| !COMMENT_MARKS.contains(word)).collect()
}

fn fits(line: &[&str], wanted: &[&str]) -> bool {
	match wanted {
		[] => line.is_empty(),
		[ANY, rest @ ..] => (0..=line.len()).any(|skipped| fits(&line[skipped..], rest)),
		[word, rest @ ..] => line.first() == Some(word) && fits(&line[1..], rest),
	}
}
