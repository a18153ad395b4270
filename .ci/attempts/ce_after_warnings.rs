//! CE: a type error, after eight warnings.

use std::cell::Cell;
use std::cmp::Ordering;
use std::collections::HashMap;
use std::fmt::Debug;
use std::fs::File;
use std::iter::Rev;
use std::mem::swap;
use std::rc::Rc;

fn main() {
	let count: u64 = "92";
	println!("{count}");
}
