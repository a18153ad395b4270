//! What a judge, or a reader, needs of the two source files.

use crate::*;

fn source(program: &Program) -> String {
    read_text(in_project(&format!("src/bin/{}.rs", program.name)))
}

#[test]
fn each_file_is_small_plain_ascii() {
    for text in PROGRAMS.iter().map(source) {
        assert!(text.is_ascii());
        assert!(text.len() + text.lines().count() < 32_000, "counting CRLF line ends");
        assert!(text.lines().count() <= 650);
    }
}

#[test]
fn both_files_carry_the_same_judge_module() {
    let [queens, knight] =
        PROGRAMS.map(|p| source(&p).split_once("\nmod judge {").unwrap().1.to_string());
    assert_eq!(queens, knight);
}

#[test]
fn every_enabled_feature_is_also_detected() {
    let text = source(&QUEENS);
    let quoted_after =
        |prefix| text.split(prefix).skip(1).map(|rest| rest.split('"').next().unwrap());
    let enabled: Vec<_> = quoted_after("enable = \"").flat_map(|list| list.split(',')).collect();
    assert!(enabled.contains(&"avx2"));
    let all_found: Vec<_> = enabled.iter().map(|feature| format!("has!(\"{feature}\")")).collect();
    assert!(text.contains(&format!("({}).then_some(", all_found.join(" && "))));
}
