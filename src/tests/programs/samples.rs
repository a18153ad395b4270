//! Everything in `testdata`.

use crate::cases::{clean_lines, inputs};
use crate::*;
use std::fs;

/// Names the first case that `program` answers otherwise than `expected`.
fn first_difference(program: &Program, input: &str, expected: &str, got: &str) -> Option<String> {
	let numbers: Vec<_> = input.split_whitespace().collect();
	let mut cases = numbers.chunks(program.case.split(' ').count());
	let lines = expected.lines().count().max(got.lines().count());
	let (mut expected, mut got) = (expected.lines(), got.lines());
	for place in 1..=lines {
		let case = cases.next().unwrap_or(&["past the end of the input"]).join(" ");
		let answers = [expected.next(), got.next()];
		if answers[0] != answers[1] {
			let [expected, got] = answers.map(|answer| answer.unwrap_or("nothing"));
			return Some(format!("case {place}: {case}: expected {expected}, got {got}"));
		}
	}
	None
}

#[test]
fn every_sample_gives_its_expected_output() {
	for program in PROGRAMS {
		let inputs = inputs(&in_project(program.testdata));
		assert!(inputs.len() >= 12, "{} has lost its samples", program.name);
		for path in inputs {
			let read = |extension| clean_lines(&path.with_extension(extension)).unwrap().join("\n");
			let (input, expected) = (read("in"), read("out"));
			let (status, stdout, stderr) = program.run(fs::read(&path).unwrap());
			assert_eq!((status, stderr.as_str()), (Some(0), ""), "{}", path.display());
			if let Some(difference) = first_difference(&program, &input, &expected, &stdout) {
				panic!("{}: {difference}", path.display());
			}
		}
	}
}

#[test]
fn a_difference_is_named_by_its_case() {
	let compare = |expected| first_difference(&KNIGHT, "8 1\n4 4\n8 2\n4 4", expected, "12\n55\n");
	assert_eq!(compare("12\n55"), None);
	for (expected, difference) in [
		("12\n56", "case 2: 8 2 4 4: expected 56, got 55"),
		("12", "case 2: 8 2 4 4: expected nothing, got 55"),
		("12\n55\n7", "case 3: past the end of the input: expected 7, got nothing"),
	] {
		assert_eq!(compare(expected).unwrap(), difference);
	}
}

#[test]
fn a_hidden_file_is_no_case() {
	let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("hidden");
	fs::create_dir_all(&folder).unwrap();
	for name in ["._8.in", "8.in", "8.out"] {
		fs::write(folder.join(name), "").unwrap();
	}
	assert_eq!(inputs(&folder), [folder.join("8.in")]);
}

#[test]
fn the_queens_samples_are_the_judges_whole_range() {
	for n in 1..=14 {
		assert_eq!(read_text(in_project(&format!("testdata/{n}.in"))), format!("{n}\n"));
	}
}

#[test]
fn an_expected_output_may_be_saved_in_any_usual_way() {
	let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{}.out", std::process::id()));
	let read = |bytes: &[u8]| {
		fs::write(&path, bytes).unwrap();
		clean_lines(&path)
	};
	for bytes in [
		&b"2\n10"[..],
		b"\xef\xbb\xbf2 \r\n10\r\n\r\n",
		b"2\r10\r",
		b"\n 2\n\n10",
		"\u{feff}2\u{feff}10\u{3000}".as_bytes(),
		b"2\r\r\n10\r\n\x1a",
		b"2\xc2\xa0\n10\xc2\xa0\n",
		b"2\xa0\r10\xa0",
		&utf16("2\u{a0}\r\n10\r\n", u16::to_le_bytes),
		&utf16("2\r\n10\r\n\x1a", u16::to_be_bytes),
	] {
		assert_eq!(read(bytes).unwrap(), ["2", "10"], "{bytes:?}");
	}

	let name = path.display();
	for empty in [&b""[..], b"\xff\xfe", b" \r\n"] {
		assert_eq!(read(empty), Err(format!("{name} is empty")));
	}
	assert_eq!(read(b"\xff\xfe2"), Err(format!("{name} is broken UTF-16")));
	fs::remove_file(&path).unwrap();
	assert!(clean_lines(&path).unwrap_err().starts_with(&format!("{name} cannot be read: ")));
}
