//! RE on 8.in: the right answer, then a failing exit status.

fn main() {
	println!("92");
	std::process::exit(3);
}
