//! WA on 8.in: prints nothing.

fn main() {}
