//! What a judge, or a reader, needs of the two source files.

use crate::*;

pub(crate) fn source(program: &Program) -> String {
	read_text(in_project(&format!("src/bin/{}.rs", program.name)))
}

/// In bytes. DMOJ takes 65,536 characters, and Codeforces 64 KB.
const MAX_SOURCE: usize = 64_000;

#[test]
fn each_file_is_small_plain_ascii() {
	for text in PROGRAMS.iter().map(source) {
		assert!(text.is_ascii());
		assert!(text.len() + text.lines().count() < MAX_SOURCE, "counting CRLF line ends");
	}
}

#[test]
fn both_files_carry_the_same_console_module() {
	let [queens, knight] =
		PROGRAMS.map(|p| source(&p).split_once("\npub mod console {").unwrap().1.to_string());
	assert_eq!(queens, knight);
}
