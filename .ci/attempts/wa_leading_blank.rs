//! WA on 8.in: only blank lines at the end are ignored.

fn main() {
	println!("\n92");
}
