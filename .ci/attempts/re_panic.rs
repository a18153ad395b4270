//! RE on 8.in: panics.

fn main() {
	panic!("no queens today");
}
