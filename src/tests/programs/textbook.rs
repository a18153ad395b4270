//! The textbook programs.

use crate::*;
use std::collections::BTreeSet;
use std::sync::Once;

const QUEENS_RUNGS: [&str; 5] =
	["queens --brute-force", "queens", "queens_bit_masks", "queens_colours", "queens_quarters"];
const KNIGHT_RUNGS: [&str; 2] = ["knight --recursive", "knight"];

/// Builds the examples, as `cargo test --test programs` would leave the old ones in place.
fn examples_folder() -> PathBuf {
	static BUILD: Once = Once::new();
	let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("textbook");
	BUILD.call_once(|| {
		let mut cargo = Command::new(env!("CARGO"));
		cargo.args(["build", "--quiet", "--examples", "--profile", "test", "--target-dir"]);
		assert!(cargo.arg(&target).current_dir(in_project("")).status().unwrap().success());
	});
	target.join("debug/examples")
}

fn command(command_line: &str) -> Command {
	let words: Vec<_> = command_line.split(' ').collect();
	let mut command = piped(examples_folder().join(words[0]));
	command.args(&words[1..]);
	command
}

pub fn example(command_line: &str, input: impl AsRef<[u8]>) -> Outcome {
	run(&mut command(command_line), input)
}

/// Each rung, with a case and its answer.
fn rungs() -> impl Iterator<Item = (&'static str, &'static str, &'static str)> {
	let queens = QUEENS_RUNGS.into_iter().map(|rung| (rung, "6", "4\n"));
	queens.chain(KNIGHT_RUNGS.into_iter().map(|rung| (rung, "9 3 0 4", "58\n")))
}

#[test]
fn they_answer_the_same_cases_as_the_real_programs() {
	for (rung, largest) in QUEENS_RUNGS.into_iter().zip([8, 11, 14, 14, 14]) {
		let cases: String = (0..=largest).map(|n| n.to_string() + " ").collect();
		assert_eq!(example(rung, &cases), success(&QUEENS.run(&cases).1), "{rung}");
	}
	for rung in KNIGHT_RUNGS {
		let cases = "8 1\n4 4\n8 2 4 4 2 7 0 1 1000000000000000000 1 0 0";
		assert_eq!(example(rung, cases), success("12\n55\n1\n3\n"));
	}
}

#[test]
fn they_answer_a_typed_line_at_once() {
	for (rung, case, answer) in rungs() {
		let mut child = command(rung).spawn().unwrap();
		for _ in 0..2 {
			send(&mut child, &format!("{case}\n"));
			assert_eq!(next_line(&mut child), answer, "{rung}");
		}
		assert_eq!(outcome(child.wait_with_output().unwrap()), success(""));
	}
}

#[test]
fn they_read_notepads_files_and_name_utf16() {
	let not_utf8 = "stream did not contain valid UTF-8; the input must be UTF-8, not UTF-16";
	for (rung, case, answer) in rungs() {
		assert_eq!(example(rung, format!("\u{feff}{case}\r\n")), success(answer), "{rung}");
		for order in [u16::to_le_bytes, u16::to_be_bytes] {
			assert_eq!(example(rung, utf16(case, order)), refusal("", not_utf8), "{rung}");
		}
	}
}

#[test]
fn bad_input_is_one_line_after_the_earlier_answers() {
	for (rung, case, answer) in rungs() {
		assert_eq!(example(rung, "\u{feff}\r\n"), refusal("", "the input is empty"));
		let too_large = b"18446744073709551615";
		for bad in [&b"x"[..], b"-1", b"8.0", b"64", too_large, b"\0", b"\x1a", b"\xff"] {
			let (status, stdout, stderr) = example(rung, [case.as_bytes(), bad].join(&b'\n'));
			assert_eq!((status, stdout.as_str(), stderr.lines().count()), (Some(1), answer, 1));
			assert!(stderr.starts_with("error: "), "{rung}: {stderr}");
		}
	}
}

#[test]
fn they_draw() {
	assert_eq!(example("queens --draw", "4"), success(". . Q .\nQ . . .\n. . . Q\n. Q . .\n\n"));
	assert_eq!(example("queens --draw", "0 1 3"), success("\nQ\n\nno solution\n\n"));
	assert_eq!(example("knight --draw", "3 1 0 1"), success(". s .\n# . #\n# . #\n\n"));
	assert_eq!(example("knight --draw --recursive", "2 2 0 0"), success("S .\n. .\n\n"));
}

/// The boards that `--draw-all` prints, each as the column of the queen in each row.
fn all_drawn(n: usize) -> Vec<Vec<usize>> {
	let columns = |board: &str| board.lines().map(|line| line.find('Q').unwrap() / 2).collect();
	example("queens --draw-all", n.to_string()).1.split_terminator("\n\n").map(columns).collect()
}

#[test]
fn every_solution_is_drawn_once() {
	let both = ". . Q .\nQ . . .\n. . . Q\n. Q . .\n\n. Q . .\n. . . Q\nQ . . .\n. . Q .\n\n";
	assert_eq!(example("queens --draw-all", "4"), success(both));
	assert_eq!(example("queens --draw --draw-all", "4"), success(both));
	assert_eq!(example("queens --draw-all", "0 1 3"), example("queens --draw", "0 1 3"));

	let boards = all_drawn(8);
	assert_eq!((boards.len(), BTreeSet::from_iter(&boards).len()), (92, 92));
	for columns in boards {
		for (a, b) in (0..8).flat_map(|b| (0..b).map(move |a| (a, b))) {
			assert!(![0, b - a].contains(&columns[a].abs_diff(columns[b])), "{columns:?}");
		}
	}
}

#[test]
fn the_four_boards_of_six_are_images_of_one() {
	let boards = all_drawn(6);
	let mirrored = |board: &[usize]| board.iter().map(|column| 5 - column).collect();
	let first = boards[0].clone();
	let transposed: Vec<_> =
		(0..6).map(|column| first.iter().position(|&it| it == column).unwrap()).collect();
	let images = BTreeSet::from([mirrored(&first), mirrored(&transposed), first, transposed]);
	assert_eq!((images.len(), images), (4, BTreeSet::from_iter(boards)));
}

#[test]
fn they_refuse_what_is_too_large_or_wrong() {
	for (command, input, message) in [
		("queens", "16", "N = 16 would take too long; the limit is 15"),
		("queens --brute-force", "10", "N = 10 would take too long; the limit is 9"),
		("queens_bit_masks", "17", "N = 17 would take too long; the limit is 16"),
		("queens_colours", "18", "N = 18 would take too long; the limit is 17"),
		("queens_quarters", "18", "N = 18 would take too long; the limit is 17"),
		("queens --draw", "21", "N = 21 is too large to draw; the limit is 20"),
		("queens --draw-all", "9", "N = 9 has too many solutions to draw; the limit is 8"),
		("queens", "-1", "\"-1\" is not a board size"),
		("knight", "8 1 4", "a case is four numbers: N K R C"),
		("knight", "8 -1 4 4", "\"-1\" is not a number from 0 to 10^18"),
		("knight", "8 1 8 0", "the start (8, 0) is off the board; rows and columns begin at 0"),
		("knight", "8 1 0 8", "the start (0, 8) is off the board; rows and columns begin at 0"),
		("knight --draw", "41 1 0 0", "N = 41 is too large to draw; the limit is 40"),
		("knight --recursive", "2 9 0 0", "K = 9 would take too long; the limit is 8"),
		(
			"knight",
			"1000 1000 0 0",
			"K = 1000 would take too long on this board; use modified_knight",
		),
	] {
		assert_eq!(example(command, input), refusal("", message));
	}
}

#[test]
fn a_stray_argument_gets_the_usage() {
	for name in ["queens_bit_masks", "queens_colours", "queens_quarters"] {
		for argument in ["--draw", "--help", "8"] {
			let (status, stdout, stderr) = example(&format!("{name} {argument}"), "8");
			assert_eq!((status, stdout.as_str(), stderr.lines().count()), (Some(2), "", 1));
			assert!(stderr.starts_with(&format!("Usage: {name} < INPUT")), "{stderr}");
		}
	}
	for name in ["queens", "knight"] {
		let usage = example(&format!("{name} --help"), "").1;
		assert!(usage.starts_with("Usage: "));
		assert_eq!(example(&format!("{name} 8"), ""), (Some(2), String::new(), usage));
	}
}
