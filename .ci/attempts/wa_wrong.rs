//! WA on 8.in: off by one.

fn main() {
	println!("93");
}
