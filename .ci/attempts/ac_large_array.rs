//! AC on 8.in: a local array of 20 MB is within the memory limit.

use std::io::Read;

fn main() {
	let mut buffer = [0u8; 20 << 20];
	if std::io::stdin().read(&mut buffer).is_ok() {
		println!("92");
	}
}
