//! TLE on 8.in: spins.

fn main() {
	loop {
		std::hint::spin_loop();
	}
}
