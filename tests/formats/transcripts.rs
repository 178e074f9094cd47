//! One retelling in every format, and the faults that users of similar tools have met.

use meada::formats::FormatError;
use meada::recall::screening::Moment;
use meada::text::speakers;
use meada::text::speech::Speech;
use unicode_normalization::UnicodeNormalization;

use crate::{common, data, docx, read, sample, scored, utf16, wallet, windows_1252, xlsx};

/// The patient's words, and the units that they earn.
fn heard(name: &str, bytes: impl AsRef<[u8]>) -> (String, Vec<String>) {
    let entries = read(name, bytes).unwrap();
    assert_eq!(entries.len(), 1, "{name}");
    let retelling = scored(entries).retellings.remove(0);
    let text = &retelling.entry.text;
    let kept = speakers::select(text, None)
        .unwrap_or_else(|error| panic!("{name}: {error}"))
        .kept;
    let words: Vec<_> = Speech::read(text, &kept)
        .words
        .into_iter()
        .map(|word| word.form)
        .collect();
    let tally = retelling
        .score
        .unwrap()
        .tally(&wallet(), &retelling.overrides);
    (words.join(" "), tally.units)
}

fn expected() -> (String, Vec<String>) {
    let expected = heard("plain.txt", sample("formats/plain.txt"));
    let has = |id: &str| expected.1.iter().any(|unit| unit == id);
    assert!(has("SENHORA") && has("CARTEIRA_CAIU") && has("NO_CAIXA"));
    // The other tiers, comments and turns of the samples speak of these.
    assert!(!has("MENINA") && !has("TELEFONE_TOCOU"));
    expected
}

#[test]
fn one_retelling_gives_the_same_words_and_units_in_every_format_and_encoding() {
    let expected = expected();
    for file in std::fs::read_dir(data("formats")).unwrap() {
        let name = file.unwrap().file_name().into_string().unwrap();
        let text = sample(&format!("formats/{name}"));
        for (saved, bytes) in [
            ("as it is", text.clone().into_bytes()),
            (
                "by Notepad",
                format!("\u{feff}{}", text.replace('\n', "\r\n")).into_bytes(),
            ),
            ("on an old Mac", text.replace('\n', "\r").into_bytes()),
            (
                "with decomposed accents",
                text.nfd().collect::<String>().into_bytes(),
            ),
            ("in Windows-1252", windows_1252(&text)),
            ("in UTF-16LE", utf16(&text, u16::to_le_bytes)),
            ("in UTF-16BE", utf16(&text, u16::to_be_bytes)),
        ] {
            assert_eq!(heard(&name, bytes), expected, "{name} {saved}");
        }
        assert_eq!(heard("-", &text), expected, "{name} without its name");
    }
    assert_eq!(heard("a.docx", docx(&sample("formats/nurc.txt"))), expected);
    let sheet = format!("id|texto\n7|{}", sample("formats/plain.txt"));
    assert_eq!(heard("a.xlsx", xlsx(&[("Plan1", &sheet)])), expected);
}

#[test]
fn soft_hyphens_and_no_break_spaces_change_nothing() {
    let text = sample("formats/nurc.txt")
        .replace("tei", "\u{ad}tei")
        .replace(' ', "\u{a0}");
    assert_eq!(heard("a.txt", text), expected());
}

#[test]
fn a_broken_tier_blocks_the_file_only_if_it_is_the_patients() {
    let grid = sample("formats/long.TextGrid");
    for broken in [
        grid.replacen("size = 6", "size = 60", 1),
        grid.replacen("xmax = 2\n", "xmax = --undefined--\n", 1),
        grid.replace("\"\"tudo\"\"", "\"tudo\""),
        grid.replace("E a menina?\"", "E a menina?"),
        grid[..grid.find("menina ligou").unwrap()].to_owned(),
    ] {
        assert_eq!(heard("a.TextGrid", broken), expected());
    }
    let cut = &grid[..grid.find("No caixa").unwrap()];
    assert_eq!(
        read("a.TextGrid", cut),
        Err(FormatError::FileDamaged { format: "TextGrid" })
    );
}

/// A short TextGrid whose intervals last a second each.
fn textgrid(tiers: &[(&str, &[&str])]) -> String {
    let mut grid = format!(
        "File type = \"ooTextFile\"\n\"TextGrid\"\n0\n9\n<exists>\n{}\n",
        tiers.len()
    );
    for (name, texts) in tiers {
        grid += &format!("\"IntervalTier\"\n\"{name}\"\n0\n9\n{}\n", texts.len());
        for (at, text) in texts.iter().enumerate() {
            grid += &format!("{at}\n{}\n\"{text}\"\n", at + 1);
        }
    }
    read("a.TextGrid", grid).unwrap().remove(0).text
}

#[test]
fn the_same_speech_on_two_tiers_counts_once() {
    let speech: &[&str] = &["a carteira caiu", "", "da bolsa dela"];
    assert_eq!(
        textgrid(&[("orto", speech), ("revisão", speech)]),
        "a carteira caiu\nda bolsa dela\n"
    );
    assert_eq!(
        textgrid(&[("Paciente", speech), ("Paciente 2ª versão", speech)]),
        "a carteira caiu\nda bolsa dela\n"
    );
}

#[test]
fn a_patient_who_echoes_another_speaker_keeps_their_tier() {
    let text = textgrid(&[
        ("Ana", &["a carteira caiu", ""]),
        ("José", &["", "a carteira caiu"]),
    ]);
    assert_eq!(text, "Ana:\ta carteira caiu\nJosé:\ta carteira caiu\n");
}

#[test]
fn labels_typed_into_a_lone_tier_are_followed() {
    let text = textgrid(&[("fala", &["E: e a bolsa?", "P: ela caiu", "no chão"])]);
    assert_eq!(heard("a.txt", text).0, "ela caiu no chao");
}

#[test]
fn elan_speech_may_hang_from_a_tier_that_only_marks_the_time() {
    let eaf = r#"<ANNOTATION_DOCUMENT><TIME_SLOT TIME_SLOT_ID="t" TIME_VALUE="0"/>
        <TIER TIER_ID="tx" PARENT_REF="ref"><REF_ANNOTATION ANNOTATION_REF="a">
        <ANNOTATION_VALUE>a carteira caiu</ANNOTATION_VALUE></REF_ANNOTATION></TIER>
        <TIER TIER_ID="ft" PARENT_REF="ref"><REF_ANNOTATION ANNOTATION_REF="a">
        <ANNOTATION_VALUE>the wallet fell</ANNOTATION_VALUE></REF_ANNOTATION></TIER>
        <TIER TIER_ID="ref"><ALIGNABLE_ANNOTATION ANNOTATION_ID="a" TIME_SLOT_REF1="t">
        <ANNOTATION_VALUE>ref_001</ANNOTATION_VALUE></ALIGNABLE_ANNOTATION></TIER></ANNOTATION_DOCUMENT>"#;
    assert_eq!(read("a.eaf", eaf).unwrap()[0].text, "a carteira caiu\n");
}

#[test]
fn each_task_of_a_session_is_a_text_with_its_moment() {
    let chat = "@Begin\n@Bg:\tImediato\n*PAR:\tcaiu .\n@Eg:\tImediato\n@Bg:\tBiscoitos\n*PAR:\ta menina .\n@Eg:\tBiscoitos\n\
        @Bg:\tTardio\n*PAR:\tsumiu .\n@Eg:\tTardio\n@End";
    let entries = read("07.cha", chat).unwrap();
    let found: Vec<_> = entries
        .iter()
        .map(|entry| (entry.origin.to_string(), entry.moment))
        .collect();
    let expected = [
        ("Imediato", Some(Moment::Immediate)),
        ("Biscoitos", None),
        ("Tardio", Some(Moment::Delayed)),
    ];
    assert_eq!(
        found,
        expected.map(|(task, moment)| (format!("07.cha, {task}"), moment))
    );
}

#[test]
fn what_is_not_a_transcript_is_refused_and_not_scored_as_zero() {
    let eaf = sample("formats/session.eaf");
    let damaged = |format| FormatError::FileDamaged { format };
    for (name, bytes, error) in [
        (
            "a.txt",
            &b"%PDF-1.7 a carteira"[..],
            FormatError::FileUnsupported,
        ),
        (
            "a.rtf",
            b"{\\rtf1 a carteira}",
            FormatError::FileUnsupported,
        ),
        ("a.wav", b"RIFF\0\0\0\0WAVE", FormatError::FileUnsupported),
        (
            "a.odt",
            &crate::zip("content.xml", b"<a/>"),
            FormatError::FileUnsupported,
        ),
        ("a.docx", &docx("a carteira")[..60], damaged("Office")),
        ("a.docx", b"a carteira caiu", damaged("Office")),
        (
            "a.eaf",
            &eaf.as_bytes()[..eaf.find("No caixa").unwrap()],
            damaged("ELAN"),
        ),
        (
            "a.json",
            b"{\"frase\": \"a carteira caiu\"}",
            damaged("Whisper JSON"),
        ),
        ("a.srt", b"a carteira caiu", damaged("subtitle")),
        ("a.csv", b"id,texto\n", FormatError::FileEmpty),
    ] {
        assert_eq!(read(name, bytes), Err(error), "{name}");
    }
}

#[test]
fn real_files_of_other_tools_are_read() {
    let Some(corpus) = common::corpus("real CHAT, ELAN and TextGrid files") else {
        return;
    };
    let texts = |name: &str| {
        read(
            name,
            std::fs::read(corpus.join("formats").join(name)).unwrap(),
        )
        .unwrap()
    };
    for (name, sections) in [
        ("multiline-continuation", 1),
        ("por-conversation", 1),
        ("postcodes-and-gems", 2),
        ("retrace", 1),
    ] {
        let entries = texts(&format!("{name}.cha"));
        assert_eq!(entries.len(), sections);
        for entry in entries {
            assert!(
                speakers::select(&entry.text, None)
                    .unwrap()
                    .patient
                    .unwrap()
                    .starts_with("CHI")
            );
            assert!(
                !entry.text.contains(['[', '<', '|', '@', '%']),
                "{}",
                entry.text
            );
        }
    }
    // Each has one speaker, whose words are on several tiers.
    for (name, lines) in [("short-newlines.TextGrid", 1), ("speach-test.eaf", 8)] {
        let text = texts(name).remove(0).text;
        assert_eq!(
            (text.lines().count(), text.contains('\t')),
            (lines, false),
            "{text}"
        );
    }
}
