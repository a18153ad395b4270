//! MLE on 8.in: the right answer, with 150 MB.

fn main() {
    std::hint::black_box(vec![1u8; 150 << 20]);
    println!("92");
}
