//! The textbook programs, and the diagrams that the documents take from them.

use crate::*;

fn example(command_line: &str, input: &str) -> Outcome {
    let words: Vec<_> = command_line.split(' ').collect();
    let file = format!("{}{}", words[0], std::env::consts::EXE_SUFFIX);
    let path = Path::new(QUEENS.path).with_file_name("examples").join(file);
    assert!(path.exists(), "a plain `cargo test` builds the examples; `--test` alone does not");
    run(piped(path).args(&words[1..]), input)
}

#[test]
fn they_answer_the_same_cases_as_the_real_programs() {
    assert_eq!(example("queens", "0 1 2\n8\n"), success("1\n1\n0\n92\n"));
    for command in ["knight", "knight --recursive"] {
        let cases = "8 1\n4 4\n8 2 4 4 2 7 0 1 1000000000000000000 1 0 0";
        assert_eq!(example(command, cases), success("12\n55\n1\n3\n"));
    }
}

#[test]
fn they_draw() {
    assert_eq!(example("queens --draw", "4"), success(". . Q .\nQ . . .\n. . . Q\n. Q . .\n\n"));
    assert_eq!(example("queens --draw", "0 1 3"), success("\nQ\n\nno solution\n\n"));
    assert_eq!(example("knight --draw", "3 1 0 1"), success(". s .\n# . #\n# . #\n\n"));
    assert_eq!(example("knight --draw --recursive", "2 2 0 0"), success("S .\n. .\n\n"));
}

#[test]
fn they_refuse_what_is_too_large_or_wrong() {
    for (command, input, message) in [
        ("queens", "16", "N = 16 would take too long; the limit is 15"),
        ("queens --draw", "21", "N = 21 is too large to draw; the limit is 20"),
        ("queens", "-1", "\"-1\" is not a board size"),
        ("queens", "\n", "the input is empty"),
        ("knight", "\n", "the input is empty"),
        ("knight", "8 1 4", "a case is four numbers: N K R C"),
        ("knight", "8 -1 4 4", "\"-1\" is not a number from 0 to 10^18"),
        ("knight", "8 1 8 0", "the start (8, 0) is off the board; rows and columns begin at 0"),
        ("knight --draw", "41 1 0 0", "N = 41 is too large to draw; the limit is 40"),
        ("knight --recursive", "2 9 0 0", "K = 9 would take too long; the limit is 8"),
        (
            "knight",
            "1000 1000 0 0",
            "K = 1000 would take too long on this board; use modified_knight",
        ),
    ] {
        assert_eq!(example(command, input), refusal("", message));
    }
    for name in ["queens", "knight"] {
        let usage = example(&format!("{name} --help"), "").1;
        assert!(usage.starts_with("Usage: "));
        assert_eq!(example(&format!("{name} 8"), ""), (Some(2), String::new(), usage));
    }
}

#[test]
fn the_readme_shows_their_real_output() {
    let readme = read_text(in_project("README.md"));
    for (name, input) in [("queens", "6"), ("knight", "13 3 6 6")] {
        let picture = example(&format!("{name} --draw"), input).1;
        let shown = format!(
            "$ echo {input} | cargo run -q --example {name} -- --draw\n{}\n```",
            picture.trim_end()
        );
        assert!(readme.contains(&shown), "README.md must contain:\n{shown}");
    }
}
