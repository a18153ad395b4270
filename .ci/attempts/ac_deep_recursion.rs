//! AC on 8.in: recursion a million deep.

/// Each call hands on a link to its own frame, so the compiler cannot turn this into a loop.
struct Link<'a>(Option<&'a Link<'a>>);

fn descend(calls_left: u32, caller: &Link) -> usize {
	if calls_left == 0 {
		return std::iter::successors(Some(caller), |link| link.0).count();
	}
	descend(calls_left - 1, &Link(Some(caller)))
}

fn main() {
	if descend(1_000_000, &Link(None)) == 1_000_001 {
		println!("92");
	}
}
