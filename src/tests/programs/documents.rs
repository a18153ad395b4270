//! The limits on input that the README, the headers and `--help` state are the ones that the
//! programs keep. The README shows the knight's real moves, a true sample and commands that paste.

use crate::sources::source;
use crate::textbook::example;
use crate::words::{assert_said, assert_shown};
use crate::*;

fn readme() -> String {
	read_text(in_project("README.md"))
}

/// The number that ends a refusal.
fn limit((_, _, stderr): Outcome) -> u64 {
	stderr.trim_end().rsplit([' ', '=']).next().unwrap().parse().expect(&stderr)
}

fn check_limit(program: &Program, in_help: &str, in_header: &str, in_readme: &str) {
	let help = run(piped(program.path).arg("--help"), "").1;
	let header = source(program).split_once("\n\n").unwrap().0.to_string();
	assert_said(&help, in_help);
	assert_said(&header, in_header);
	assert_said(&readme(), in_readme);
}

#[test]
fn the_programs_limits_are_as_stated() {
	let n = limit(QUEENS.run("x"));
	check_limit(&QUEENS, &format!("0 to {n}"), &format!("0..={n}"), &format!("0 ≤ N ≤ {n}"));
	for (refused, range) in [("x", "1 <= N"), ("1 x", "0 <= K")] {
		let most = limit(KNIGHT.run(refused));
		let power = (0..20).find(|&power| 10u64.pow(power) == most).expect("a power of ten");
		let range = format!("{range} <= 10^{power}");
		check_limit(&KNIGHT, &range, &range, &range.replace("<=", "≤"));
	}
}

#[test]
fn the_rungs_limits_are_as_stated() {
	let readme = readme();
	for (title, refusal, variable) in [
		("Brute force", example("queens --brute-force", "99"), "N"),
		("Backtracking", example("queens", "99"), "N"),
		("Bit masks", example("queens_bit_masks", "99"), "N"),
		("Colours", example("queens_colours", "99"), "N"),
		("Quarters", example("queens_quarters", "99"), "N"),
		("Vectors", QUEENS.run("99"), "N"),
		("Recursion", example("knight --recursive", "1 99 0 0"), "K"),
	] {
		let rest = readme.split_once(&format!(". **{title}**")).expect(title).1;
		let up_to_next_title = rest.split("**").next().unwrap();
		assert_said(up_to_next_title, &format!("to {variable} = {}", limit(refusal)));
	}
}

#[test]
fn the_readme_shows_the_real_moves() {
	let picture = example("knight --draw", "5 1 2 2").1;
	let command = "echo 5 1 2 2 | cargo run -q --example knight -- --draw";
	assert_shown(&readme(), &format!("{command}\n```\n\n```text\n{}\n```", picture.trim_end()));
}

/// An interactive zsh takes a comment for arguments, and no shell takes a prompt.
#[test]
fn the_readmes_commands_have_no_comment_and_no_prompt() {
	let readme = readme();
	let blocks = readme.split("```").skip(1).step_by(2);
	let commands: Vec<_> =
		blocks.filter(|block| !block.starts_with("text\n")).flat_map(str::lines).collect();
	assert!(commands.contains(&"cargo test"));
	for command in commands {
		assert!(!command.contains('#'), "a comment: {command}");
		assert!(!command.starts_with("$ "), "a prompt: {command}");
	}
}

/// One file of the knight's stored sample, which the README must link under this title, and show.
fn sample(title: &str, extension: &str) -> String {
	let path = format!("{}/0_sample.{extension}", KNIGHT.testdata);
	let stored = read_text(in_project(&path));
	let readme = readme();
	let rest = readme.split_once(&format!("[{title}]({path}):\n\n```text\n")).expect(title).1;
	assert_eq!(rest.split_once("```").unwrap().0, stored, "the README, on the left, and {path}");
	stored
}

#[test]
fn the_readmes_sample_is_right_and_has_two_lines_to_a_case() {
	let input = sample("Sample input", "in");
	let output = sample("Sample output", "out");
	let numbers_on_each_line: Vec<_> = input.lines().map(|line| line.split(' ').count()).collect();
	assert_eq!(numbers_on_each_line, [2, 2, 2, 2]);
	assert_eq!(example("knight", &input), success(&output));
	assert_eq!(KNIGHT.run(&input), success(&output));
}
