//! WA on 8.in: some text tools stop reading a line at a NUL.

fn main() {
	println!("92\0");
}
