//! One table of good forms and one of bad forms, for both programs.

use crate::*;
use std::fs::{self, File};

const MAX_LINE: usize = 16 << 20;
const TOO_LONG: &str = "a line, or a UTF-16 file, must be at most 16 MiB";

/// Ways to write `case` twice.
fn good_forms(case: &str) -> Vec<(&'static str, Vec<u8>)> {
	let twice = |before: &str, after: &str| -> String {
		case.split(' ').map(|number| [before, number, after].concat()).collect::<String>().repeat(2)
	};
	let crlf = format!("{case}\r\n{case}\r\n");
	vec![
		("clean", format!("{case}\n{case}\n").into()),
		("no final newline", format!("{case}\n{case}").into()),
		("CRLF", crlf.clone().into()),
		("CR", twice("", "\r").into()),
		("one line", twice("", " ").into()),
		("one number to a line", twice("", "\n").into()),
		("blank lines and indents", twice("\n \n\t", "  \n\n").into()),
		("plus signs", twice("+", " ").into()),
		("leading zeros", twice(&"0".repeat(30), " ").into()),
		("no-break spaces", twice("", "\u{a0}").into()),
		("other white space", twice("\u{3000}\x0b\x0c", "\u{2003}\u{85}\u{2028}").into()),
		("byte-order mark", format!("\u{feff}{crlf}").into()),
		("two marked files joined", format!("\u{feff}{case}\u{feff}{case}").into()),
		("Ctrl-Z", format!("{case}\r\n{case}\x1a").into()),
		("UTF-16 LE", utf16(&crlf, u16::to_le_bytes)),
		("UTF-16 BE", utf16(&crlf, u16::to_be_bytes)),
	]
}

/// Bad words, and how an error shows them.
const BAD_WORDS: [(&[u8], &str); 17] = [
	(b"eight", "eight"),
	(b"8.0", "8.0"),
	(b"8,1", "8,1"),
	(b"1e1", "1e1"),
	(b"0x8", "0x8"),
	(b"-1", "-1"),
	(b"-0", "-0"),
	(b"+", "+"),
	(b"++8", "++8"),
	(b"1000000000000000001", "1000000000000000001"),
	(b"18446744073709551624", "18446744073709551624"), // 2^64 + 8
	(b"340282366920938463463374607431768211464", "340282366920938463463374..."), // 2^128 + 8
	(b"8\0", "8\\0"),
	(b"\x1b[2J", "\\u{1b}[2J"),
	(b"8\xff", "8\u{fffd}"),
	("\u{ff18}".as_bytes(), "\u{ff18}"),
	("8\u{200b}".as_bytes(), "8\\u{200b}"),
];

#[test]
fn good_forms_give_the_clean_answers_whole_or_a_byte_at_a_time() {
	for program in PROGRAMS {
		for (form, bytes) in good_forms(program.case) {
			let expected = success(&program.answer.repeat(2));
			assert_eq!(program.run(&bytes), expected, "{form}");
			let slowly = bytes.chunks(1).inspect(|_| thread::sleep(Duration::from_micros(100)));
			assert_eq!(feed(&mut piped(program.path), slowly), expected, "{form}");
		}
	}
}

/// A file, unlike a pipe, is read in whole buffers, so this puts their boundary at every byte.
#[test]
fn numbers_spaces_and_marks_may_straddle_the_buffer() {
	let path =
		Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("straddle-{}.in", std::process::id()));
	for program in PROGRAMS {
		let text = format!("\u{feff}{0}\u{3000}{0}\r\n", program.case);
		for before_boundary in 0..=text.len() {
			fs::write(&path, "\n".repeat((64 << 10) - before_boundary) + &text).unwrap();
			let output = piped(program.path).stdin(File::open(&path).unwrap()).output().unwrap();
			assert_eq!(outcome(output), success(&program.answer.repeat(2)));
		}
	}
	fs::remove_file(path).unwrap();
}

#[test]
fn bad_words_are_named_and_earlier_answers_kept() {
	for program in PROGRAMS {
		let (field, allowed) = program.first_field;
		for (word, shown) in BAD_WORDS {
			let input = [program.case.as_bytes(), word, program.case.as_bytes()].join(&b'\n');
			let message = format!("case 2: {field} is {shown}, but must be in {allowed}");
			assert_eq!(program.run(input), refusal(program.answer, &message));
		}
		for empty in [&b""[..], b" \r\n\n", b"\xef\xbb\xbf", b"\xff\xfe", b"\x1a"] {
			let message = format!("case 1: {field} is missing, but must be in {allowed}");
			assert_eq!(program.run(empty), refusal("", &message));
		}
	}
}

#[test]
fn each_field_has_its_own_range() {
	let max = "1000000000000000000";
	for (program, input, message) in [
		(QUEENS, "21", "board size N is 21, but must be in 0..=20".to_string()),
		(QUEENS, "4294967304", "board size N is 4294967304, but must be in 0..=20".into()),
		(KNIGHT, "0 0 0 0", format!("board size N is 0, but must be in 1..={max}")),
		(
			KNIGHT,
			"8 1000000000000000001 0 0",
			format!("move count K is 1000000000000000001, but must be in 0..={max}"),
		),
		(KNIGHT, "8 1 8 4", "row R is 8, but must be in 0..=7".into()),
		(KNIGHT, "8 1 4 8", "column C is 8, but must be in 0..=7".into()),
		(KNIGHT, "8", format!("move count K is missing, but must be in 0..={max}")),
		(KNIGHT, "8 1\n4\n", "column C is missing, but must be in 0..=7".into()),
	] {
		assert_eq!(program.run(input), refusal("", &format!("case 1: {message}")));
	}
	assert_eq!(QUEENS.run("0"), success("1\n"));
}

#[test]
fn sixteen_mebibytes_is_the_longest_line_or_utf16_file() {
	for program in PROGRAMS {
		let padded = |len: usize| program.case.to_string() + &" ".repeat(len - program.case.len());
		let too_long = refusal("", &format!("case 1: {TOO_LONG}"));
		for end in ["", "\n"] {
			assert_eq!(program.run(padded(MAX_LINE) + end), success(program.answer));
			assert_eq!(program.run(padded(MAX_LINE + 1) + end), too_long);
		}
		let lines = |len| utf16(&padded(len).replace(' ', "\n"), u16::to_le_bytes);
		assert_eq!(program.run(lines(MAX_LINE / 2 - 1)), success(program.answer));
		assert_eq!(program.run(lines(MAX_LINE / 2)), too_long);
	}
}

#[test]
fn an_endless_line_is_refused() {
	for program in PROGRAMS {
		let pieces =
			[program.case.as_bytes(), b"\n"].into_iter().chain(std::iter::repeat(&[0; 4096][..]));
		let expected = refusal(program.answer, &format!("case 2: {TOO_LONG}"));
		assert_eq!(feed(&mut piped(program.path), pieces), expected);
	}
}
