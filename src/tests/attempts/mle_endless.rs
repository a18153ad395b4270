//! MLE on 8.in: allocates without end.

fn main() {
    loop {
        std::hint::black_box(vec![1u8; 1 << 20].leak());
    }
}
