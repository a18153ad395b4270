//! RE on 8.in: panics after much debugging output.

fn main() {
	for step in 1..=500 {
		eprintln!("debugging {step}");
		println!("step {step}");
	}
	panic!("no queens today");
}
