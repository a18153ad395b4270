//! The queens solver against the known counts, and each of its parts against a naive version.

#[allow(dead_code)] // Its `main` is not called here.
#[path = "../../bin/boj9663.rs"]
mod program;
#[allow(dead_code)] // Nor is this one's.
#[path = "../../textbook/queens_quarters.rs"]
mod quarters;
#[path = "../random.rs"]
mod random;
#[path = "../words.rs"]
mod words;

mod comments;
mod counts;
mod layers;
mod listing;
mod naive;
mod symmetry;
mod vectors;
mod work;
mod worked_board;
mod worked_rungs;
