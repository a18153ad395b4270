//! AC on 8.in, but only if it is built with `--edition 2021 -O`.

fn main() {
	// Before edition 2021, this iterates over references.
	let answer: Option<u32> = [92].into_iter().next();
	if !cfg!(debug_assertions) {
		println!("{}", answer.unwrap());
	}
}
