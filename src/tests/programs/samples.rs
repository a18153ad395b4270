//! Everything in `testdata`.

use crate::cases::{clean_lines, inputs};
use crate::*;
use std::fs;

#[test]
fn every_sample_gives_its_expected_output() {
	for program in PROGRAMS {
		let inputs = inputs(program.testdata);
		assert!(inputs.len() >= 12, "{} has lost its samples", program.name);
		for input in inputs {
			let expected = clean_lines(&input.with_extension("out")).unwrap();
			let bytes = fs::read(&input).unwrap_or_else(|error| panic!("{input:?}: {error}"));
			let (status, stdout, stderr) = program.run(bytes);
			assert_eq!((status, stderr.as_str()), (Some(0), ""), "{input:?}");
			assert_eq!(stdout.lines().collect::<Vec<_>>(), expected, "{input:?}");
		}
	}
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
