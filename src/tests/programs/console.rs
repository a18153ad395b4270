//! Arguments, live pipes, and outputs or threads that fail.

use crate::*;

#[test]
fn a_case_is_answered_as_soon_as_its_line_ends() {
	for program in PROGRAMS {
		let mut child = piped(program.path).spawn().unwrap();
		let (start, rest) = program.case.split_at(1);
		for text in [
			format!("{}\n", program.case),
			format!("{}\n\n{start}", program.case),
			format!("{rest}\r\n"),
		] {
			send(&mut child, &text);
			assert_eq!(next_line(&mut child), program.answer);
		}
		assert_eq!(outcome(child.wait_with_output().unwrap()), success(""));
	}
}

#[test]
fn a_closed_stdout_ends_the_program_quietly() {
	for program in PROGRAMS {
		let mut child = piped(program.path).spawn().unwrap();
		drop(child.stdout.take());
		let line = format!("{}\n", program.case);
		while child.stdin.as_mut().unwrap().write_all(line.as_bytes()).is_ok() {}
		assert_eq!(outcome(child.wait_with_output().unwrap()), success(""));
	}
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_reported() {
	for program in PROGRAMS {
		let case = program.case;
		for (arguments, input) in
			[(&[][..], case.into()), (&[], format!("{case} x")), (&["-h"], String::new())]
		{
			let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
			let outcome = run(piped(program.path).args(arguments).stdout(full), input);
			assert_eq!(outcome, refusal("", "No space left on device (os error 28)"));
		}
	}
}

#[cfg(target_os = "linux")]
#[test]
fn an_unreadable_input_is_reported() {
	for program in PROGRAMS {
		let folder = std::fs::File::open(in_project("testdata")).unwrap();
		let output = piped(program.path).stdin(folder).output().unwrap();
		assert_eq!(outcome(output), refusal("", "Is a directory (os error 21)"));
	}
}

#[test]
fn help_goes_to_stdout_and_other_arguments_get_it_on_stderr() {
	for program in PROGRAMS {
		let with = |arguments: &[&str]| run(piped(program.path).args(arguments), program.case);
		let usage = with(&["--help"]).1;
		assert!(
			usage.starts_with(&format!("Usage: {} < INPUT\n", program.name))
				&& usage.contains("Input: ")
		);
		assert_eq!([with(&["-h"]), with(&["--help"])], [success(&usage), success(&usage)]);
		for stray in [&["8"][..], &[""], &["--draw"], &["--help", "8"]] {
			assert_eq!(with(stray), (Some(2), String::new(), usage.clone()));
		}
	}
}

#[cfg(unix)]
#[test]
fn an_argument_that_is_not_unicode_is_no_panic() {
	use std::{ffi::OsStr, os::unix::ffi::OsStrExt};
	for program in PROGRAMS {
		assert_eq!(run(piped(program.path).arg(OsStr::from_bytes(b"\xff")), "").0, Some(2));
	}
}

#[test]
fn sixteen_is_right_when_no_thread_can_start() {
	let impossible_stack = (usize::MAX / 16 * 15).to_string();
	let outcome = run(piped(QUEENS.path).env("RUST_MIN_STACK", impossible_stack), "16");
	assert_eq!(outcome, success("14772512\n"));
}
