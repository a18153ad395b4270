//! Finds and reads the cases in `testdata`, as leniently as `scripts/judge.sh` does.

use std::fs;
use std::path::{Path, PathBuf};

/// The `.in` files in a folder, but for hidden ones, like the `._8.in` that macOS puts in archives.
pub fn inputs(folder: &Path) -> Vec<PathBuf> {
	let files = fs::read_dir(folder).unwrap().map(Result::unwrap);
	let visible = files.filter(|file| !file.file_name().to_string_lossy().starts_with('.'));
	let paths = visible.map(|file| file.path());
	paths.filter(|path| path.extension() == Some("in".as_ref())).collect()
}

/// The lines of a file that have words, trimmed, however it was saved or joined to another.
pub fn clean_lines(path: &Path) -> Result<Vec<String>, String> {
	let name = path.display();
	let bytes = fs::read(path).map_err(|error| format!("{name} cannot be read: {error}"))?;
	let text = decode(&bytes).ok_or(format!("{name} is broken UTF-16"))?;
	let lines = text.split(['\n', '\r', '\u{feff}', '\x1a']).map(str::trim);
	let lines: Vec<_> = lines.filter(|line| !line.is_empty()).map(String::from).collect();
	if lines.is_empty() {
		return Err(format!("{name} is empty"));
	}
	Ok(lines)
}

fn decode(bytes: &[u8]) -> Option<String> {
	let unit = match bytes {
		[0xff, 0xfe, ..] => u16::from_le_bytes,
		[0xfe, 0xff, ..] => u16::from_be_bytes,
		// What is not UTF-8 is taken as Latin-1, for the sake of its no-break space.
		_ => {
			let latin1 = |_| bytes.iter().copied().map(char::from).collect();
			return Some(String::from_utf8(bytes.to_vec()).unwrap_or_else(latin1));
		}
	};
	let units: Option<Vec<_>> = bytes.chunks(2).map(|it| it.try_into().ok().map(unit)).collect();
	String::from_utf16(&units?).ok()
}
