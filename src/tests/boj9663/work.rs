//! Threads, their memory, and progress.

use crate::counts::KNOWN;
use crate::program::{count_solutions, work};
use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::sync::{Barrier, Mutex};
use std::thread::{self, Builder, ThreadId};

thread_local! {
	static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
}

/// The system's allocator, counting each thread's requests.
struct Counting;

#[global_allocator]
static COUNTING: Counting = Counting;

// SAFETY: both calls are passed on to `System` unchanged.
unsafe impl GlobalAlloc for Counting {
	unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
		ALLOCATIONS.with(|count| count.set(count.get() + 1));
		System.alloc(layout)
	}

	unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
		System.dealloc(pointer, layout);
	}
}

#[test]
fn threads_begin_at_sixteen_and_the_crew_is_bounded() {
	assert!((0..16).all(|n| work::cores(n) == 1));
	assert_eq!(work::cores(16), thread::available_parallelism().map_or(1, usize::from));
	assert_eq!([1, 2, 8, 64].map(|cores| work::crew(cores).len()), [0, 1, 7, 7]);
}

#[test]
fn the_threads_that_start_do_all_the_work() {
	let cannot_start = || Builder::new().stack_size(usize::MAX / 16 * 15);
	assert!(cannot_start().spawn(|| ()).is_err());
	for starts in [&[][..], &[false], &[true], &[false, true, false, true]] {
		let crew = starts.iter().map(|&ok| if ok { Builder::new() } else { cannot_start() });
		let everyone = Barrier::new(1 + starts.iter().filter(|&&ok| ok).count());
		let total = work::share(crew.collect(), false, 1000, |has_met, task| {
			if !*has_met {
				everyone.wait(); // So every thread has a part in the total.
				*has_met = true;
			}
			task as u64 + 1
		});
		assert_eq!(total, 500_500);
	}
}

/// Progress is reported before each task, so two reports from one thread enclose a whole task.
#[test]
fn in_a_large_crew_no_task_allocates() {
	let caller = thread::current().id();
	let reports: Mutex<Vec<(ThreadId, usize)>> = Mutex::new(Vec::with_capacity(1000));
	let total = count_solutions(17, 64, &|_| {
		let report = (thread::current().id(), ALLOCATIONS.with(Cell::get));
		reports.lock().unwrap().push(report);
	});
	assert_eq!(total, KNOWN[17]);

	let mut reports = reports.into_inner().unwrap();
	reports.retain(|report| report.0 != caller); // It also makes the listings.
	let mut enclosed_tasks = 0;
	for (place, &(thread, before)) in reports.iter().enumerate() {
		if let Some(&(_, after)) = reports[place + 1..].iter().find(|later| later.0 == thread) {
			assert_eq!(after, before);
			enclosed_tasks += 1;
		}
	}
	assert!(enclosed_tasks > 0, "no helper took two tasks");
}

#[test]
fn progress_rises_evenly_from_zero() {
	let reported = Mutex::new(Vec::new());
	count_solutions(14, 1, &|percent| reported.lock().unwrap().push(percent));
	let reported = reported.into_inner().unwrap();
	assert_eq!(reported[0], 0);
	for (before, after) in reported.iter().zip(reported[1..].iter().chain(&[100])) {
		assert!((1..=5).contains(&(after - before)), "{reported:?}");
	}
}
