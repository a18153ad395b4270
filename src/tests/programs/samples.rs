//! Everything in `testdata`.

use crate::*;
use std::fs;

#[test]
fn every_sample_gives_its_expected_output() {
    for program in PROGRAMS {
        let files = fs::read_dir(in_project(program.testdata)).unwrap();
        let paths = files.map(|file| file.unwrap().path());
        let inputs: Vec<_> = paths.filter(|path| path.extension() == Some("in".as_ref())).collect();
        assert!(inputs.len() >= 12, "{} has lost its samples", program.name);
        for input in inputs {
            let (status, stdout, stderr) = program.run(fs::read(&input).unwrap());
            assert_eq!((status, stderr.as_str()), (Some(0), ""), "{input:?}");
            // As lenient as scripts/judge.sh, for cases that users add.
            let expected = read_text(input.with_extension("out"));
            let expected =
                expected.trim_start_matches('\u{feff}').trim_end().lines().map(str::trim_end);
            assert_eq!(
                stdout.lines().collect::<Vec<_>>(),
                expected.collect::<Vec<_>>(),
                "{input:?}"
            );
        }
    }
}

#[test]
fn the_queens_samples_are_the_judges_whole_range() {
    for n in 1..=14 {
        assert_eq!(read_text(in_project(&format!("testdata/{n}.in"))), format!("{n}\n"));
    }
}
