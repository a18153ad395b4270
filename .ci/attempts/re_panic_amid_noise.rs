//! RE on 8.in: the panic lies between debugging output and a long backtrace.

fn main() {
	for step in 1..=14 {
		eprintln!("debugging {step}");
	}
	let board = vec![0; std::env::args().count()];
	println!("{}", board[92]);
}
