//! RE on 8.in: dies by a signal.

fn main() {
	std::process::abort();
}
