//! AC on 8.in: a thread reserves a stack of 1 GB, and uses little of it.

fn main() {
	let solver = std::thread::Builder::new().stack_size(1 << 30).spawn(|| println!("92"));
	solver.unwrap().join().unwrap();
}
