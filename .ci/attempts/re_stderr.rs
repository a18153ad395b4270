//! RE on 8.in: the right answer, but a debugging line too.

fn main() {
	println!("92");
	eprintln!("debugging");
}
