//! Seeded random numbers, so that a failing property test fails again.

/// Marsaglia's xorshift generator. The seed must not be 0.
pub struct Random(pub u64);

impl Random {
	pub fn below(&mut self, limit: u64) -> u64 {
		self.0 ^= self.0 << 13;
		self.0 ^= self.0 >> 7;
		self.0 ^= self.0 << 17;
		self.0 % limit
	}
}
