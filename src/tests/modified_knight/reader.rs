//! The `console` module, which both programs carry, beside a naive reader.

use crate::program::console::each_case;
use crate::random::Random;
use std::io::{self, Read, Write};

/// The answers printed, and the error if there is one.
type Outcome = (String, Option<String>);

/// Hands over at most `step` bytes to a read, as a slow pipe does.
struct Trickle<'a> {
	bytes: &'a [u8],
	step: usize,
}

impl Read for Trickle<'_> {
	fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
		Read::take(&mut self.bytes, self.step as u64).read(buffer)
	}
}

/// A case is two numbers, and its answer repeats them.
fn read(bytes: &[u8], step: usize) -> Outcome {
	let mut output = Vec::new();
	let result = each_case(&mut Trickle { bytes, step }, &mut output, |console| {
		let (a, b) = (console.number("A", 1..=999)?, console.number("B", 0..=u64::MAX)?);
		writeln!(console.output, "{a} {b}")
	});
	(String::from_utf8(output).unwrap(), result.err().map(|error| error.to_string()))
}

fn decode_naively(bytes: &[u8]) -> String {
	let (low, high) = match bytes {
		[0xff, 0xfe, ..] => (0, 1),
		[0xfe, 0xff, ..] => (1, 0),
		_ => return String::from_utf8_lossy(bytes).into_owned(),
	};
	let units =
		bytes.chunks_exact(2).map(|pair| u16::from(pair[low]) + 256 * u16::from(pair[high]));
	let text: String = char::decode_utf16(units).map(|c| c.unwrap_or('\u{fffd}')).collect();
	text + &"\u{fffd}".repeat(bytes.len() % 2)
}

fn read_naively(bytes: &[u8]) -> Outcome {
	let text = decode_naively(bytes).replace(['\u{feff}', '\x1a'], " ");
	let mut words: Vec<_> = text.split_whitespace().collect();
	let count = words.len().max(1);
	words.resize(count + count % 2, "");
	let (mut output, mut numbers) = (String::new(), Vec::new());
	for (i, word) in words.into_iter().enumerate() {
		let (name, least, most) = [("A", 1, 999), ("B", 0, u128::from(u64::MAX))][i % 2];
		let digits = word.strip_prefix('+').unwrap_or(word);
		let append = |n: u128, c: char| n.checked_mul(10)?.checked_add(c.to_digit(10)?.into());
		match digits.chars().try_fold(0, append) {
			Some(n) if !digits.is_empty() && least <= n && n <= most => numbers.push(n),
			_ => {
				let mut shown: Vec<_> =
					word.chars().map(|c| c.escape_debug().to_string()).collect();
				if shown.len() > 24 {
					shown.splice(24.., ["...".to_string()]);
				}
				let found = if word.is_empty() { "missing".to_string() } else { shown.concat() };
				let case = i / 2 + 1;
				return (
					output,
					Some(format!(
						"case {case}: {name} is {found}, but must be in {least}..={most}"
					)),
				);
			}
		}
		if i % 2 == 1 {
			output += &format!("{} {}\n", numbers[i - 1], numbers[i]);
		}
	}
	(output, None)
}

const SAMPLE: &str = "\u{feff}8 1\r\n+004\u{a0}18446744073709551615\n\n 999\u{3000}0\t7\n12\x1a";

fn encodings(text: &str) -> [Vec<u8>; 3] {
	let utf16 = |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
	[text.into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]
}

#[test]
fn every_encoding_reads_the_same_at_any_pace() {
	for (bytes, step) in
		encodings(SAMPLE).iter().flat_map(|bytes| (1..9).map(move |step| (bytes, step)))
	{
		assert_eq!(read(bytes, step), ("8 1\n4 18446744073709551615\n999 0\n7 12\n".into(), None));
	}
}

#[test]
fn mutated_samples_and_random_bytes_read_as_they_do_naively() {
	let likely = b"0123456789 \n\r+-.\xff\xfe\xc2\xa0\x00";
	let (mut random, samples, mut accepted) = (Random(1), encodings(SAMPLE), 0);
	for round in 0..40_000 {
		let mut bytes = samples.get(round % 4).cloned().unwrap_or_default();
		for _ in 0..random.below(if bytes.is_empty() { 40 } else { 4 }) {
			let at = random.below(bytes.len() as u64 + 1) as usize;
			match random.below(8) {
				0 => bytes.truncate(at),
				1 | 2 if at < bytes.len() => drop(bytes.remove(at)),
				3 | 4 => bytes.insert(at, random.below(256) as u8),
				_ => bytes.insert(at, likely[random.below(likely.len() as u64) as usize]),
			}
		}
		let outcome = read(&bytes, 1 + random.below(20) as usize);
		assert_eq!(outcome, read_naively(&bytes), "input {bytes:?}");
		accepted += u32::from(outcome.1.is_none());
	}
	assert!((4_000..36_000).contains(&accepted), "both outcomes must be common: {accepted}");
}

#[test]
fn a_terminal_is_not_read_again_after_its_end_of_input() {
	struct Terminal(Vec<&'static [u8]>);
	impl Read for Terminal {
		fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
			self.0.remove(0).read(buffer)
		}
	}
	let mut typed = Terminal(vec![b"8", b"", b"meant for the shell"]);
	each_case(&mut typed, &mut io::sink(), |console| console.number("N", 8..=8).map(drop)).unwrap();
	assert_eq!(typed.0.len(), 1);
}
