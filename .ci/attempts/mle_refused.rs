//! MLE on 8.in: asks for more memory than any machine has.

fn main() {
	println!("{:?}", vec![1u8; 1 << 60]);
}
