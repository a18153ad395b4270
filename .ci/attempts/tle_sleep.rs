//! TLE on 8.in: the right answer, then a sleep, which uses no CPU time.

fn main() {
	println!("92");
	std::thread::sleep(std::time::Duration::from_secs(600));
}
