//! MLE on 8.in: the right answer, with 150 MB.

use std::io::Read;

fn main() {
	let mut buffer = vec![1u8; 150 << 20];
	if std::io::stdin().read(&mut buffer).is_ok() {
		println!("92");
	}
}
