//! CE: a type error.

fn main() {
	let count: u64 = "92";
	println!("{count}");
}
