//! WA on 8.in: prints without end.

fn main() {
	let lines = "92\n".repeat(10_000);
	loop {
		print!("{lines}");
	}
}
