//! Runs the built programs as a user does.

#[path = "../words.rs"]
mod words;

mod cases;
mod console;
mod documents;
mod input_forms;
mod samples;
mod sources;
mod textbook;

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

struct Program {
	name: &'static str,
	path: &'static str,
	testdata: &'static str,
	/// One good case, on one line, and what it prints.
	case: &'static str,
	answer: &'static str,
	/// What an error calls the first number of a case, and what it allows.
	first_field: (&'static str, &'static str),
}

const QUEENS: Program = Program {
	name: "boj9663",
	path: env!("CARGO_BIN_EXE_boj9663"),
	testdata: "testdata",
	case: "10",
	answer: "724\n",
	first_field: ("board size N", "0..=20"),
};

const KNIGHT: Program = Program {
	name: "modified_knight",
	path: env!("CARGO_BIN_EXE_modified_knight"),
	testdata: "testdata/modified_knight",
	case: "1000 10 500 500",
	answer: "1421\n",
	first_field: ("board size N", "1..=1000000000000000000"),
};

const PROGRAMS: [Program; 2] = [QUEENS, KNIGHT];

/// Exit status, stdout and stderr.
type Outcome = (Option<i32>, String, String);

fn success(stdout: &str) -> Outcome {
	(Some(0), stdout.into(), String::new())
}

fn refusal(stdout: &str, message: &str) -> Outcome {
	(Some(1), stdout.into(), format!("error: {message}\n"))
}

fn outcome(output: Output) -> Outcome {
	let text = |bytes| String::from_utf8(bytes).unwrap();
	(output.status.code(), text(output.stdout), text(output.stderr))
}

fn piped(path: impl AsRef<Path>) -> Command {
	let mut command = Command::new(path.as_ref());
	command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
	command
}

/// Feeds `pieces` to the command, one write for each, until they run out or it stops reading.
fn feed<'a>(command: &mut Command, mut pieces: impl Iterator<Item = &'a [u8]> + Send) -> Outcome {
	let mut child = command.spawn().unwrap();
	let mut stdin = child.stdin.take().unwrap();
	thread::scope(|scope| {
		scope.spawn(move || pieces.try_for_each(|piece| stdin.write_all(piece)));
		outcome(child.wait_with_output().unwrap())
	})
}

fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Outcome {
	feed(command, [input.as_ref()].into_iter())
}

/// The next line of output. The time-out only turns a hang into a failure.
fn next_line(child: &mut Child) -> String {
	let (sender, receiver) = mpsc::channel();
	let mut stdout = child.stdout.take().unwrap();
	thread::spawn(move || {
		let mut line = String::new();
		BufReader::with_capacity(1, &mut stdout).read_line(&mut line).unwrap();
		sender.send((line, stdout))
	});
	let (line, stdout) = receiver.recv_timeout(Duration::from_secs(30)).unwrap_or_else(|_| {
		child.kill().unwrap();
		panic!("no answer came");
	});
	child.stdout = Some(stdout);
	line
}

fn send(child: &mut Child, text: &str) {
	child.stdin.as_mut().unwrap().write_all(text.as_bytes()).unwrap();
}

impl Program {
	fn run(&self, input: impl AsRef<[u8]>) -> Outcome {
		run(&mut piped(self.path), input)
	}
}

fn in_project(path: &str) -> PathBuf {
	Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn read_text(path: impl AsRef<Path>) -> String {
	std::fs::read_to_string(path).unwrap().replace("\r\n", "\n")
}

fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
	format!("\u{feff}{text}").encode_utf16().flat_map(order).collect()
}
