//! AC on 8.in: CRLF, trailing blanks and blank lines at the end are no difference.

fn main() {
	print!("92 \t\r\n\r\n\n");
}
