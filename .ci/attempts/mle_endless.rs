//! MLE on 8.in: allocates 8 GB, unless it is stopped.

fn main() {
	let mut blocks = Vec::new();
	while blocks.len() < 8_000 {
		blocks.push(vec![1u8; 1 << 20]);
	}
	println!("{blocks:?}");
}
