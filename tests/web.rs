//! The JavaScript API in a real browser. `www/tests/package.spec.ts` compares it with native code.
#![cfg(all(target_arch = "wasm32", feature = "web"))]

use js_sys::{JSON, Reflect};
use meada::recall::Score;
use meada::wasm::{Coherence, Language, Recall, Scorer};
use serde_json::{Value, json};
use wasm_bindgen::JsValue;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

static LANGUAGE: &[u8] = include_bytes!("../models/language.bin");

fn language() -> Language {
    Language::new(LANGUAGE).unwrap()
}

fn wallet() -> Scorer {
    let recall = Recall::new(
        &language(),
        include_bytes!("../models/recall.bin"),
        include_bytes!("../models/paper.bin"),
        include_bytes!("../models/screening.bin"),
    )
    .unwrap();
    let story = Reflect::get_u32(&recall.stories().unwrap(), 0).unwrap();
    recall.scorer(story, "meada".into()).unwrap()
}

/// What JavaScript sees. A `Map` or an `undefined` would not survive this.
fn plain(value: &JsValue) -> Value {
    serde_json::from_str(&String::from(JSON::stringify(value).unwrap())).unwrap()
}

/// Slices as JavaScript does, by UTF-16 units.
fn slice(text: &str, span: &Value) -> String {
    let at = |edge: &str| span[edge].as_u64().unwrap() as u32;
    js_sys::JsString::from(text)
        .slice(at("start"), at("end"))
        .into()
}

#[wasm_bindgen_test]
fn evidence_slices_the_javascript_string() {
    let text = "🙂 Então, é... uma senhora estava fazendo compras.";
    let score = plain(&wallet().score(text, JsValue::UNDEFINED).unwrap());
    assert_eq!(score["total"], 2);
    assert_eq!(slice(text, &score["units"][0]["evidence"][0]), "senhora");
    assert_eq!(score.get("patient"), Some(&Value::Null));
}

#[wasm_bindgen_test]
fn a_score_goes_back_in_with_overrides() {
    let mut scorer = wallet();
    let score = scorer.score("Uma senhora estava fazendo compras.", JsValue::NULL);
    let overrides = JSON::parse(r#"{"SENHORA": false}"#).unwrap();
    let tally = plain(&scorer.tally(score.unwrap(), overrides).unwrap());
    assert_eq!(tally["units"], json!(["ESTAVA_FAZENDO_COMPRAS"]));
}

#[wasm_bindgen_test]
fn case_accent_form_and_line_ends_change_no_score() {
    let mut scorer = wallet();
    let mut units = |text: &str| {
        let score = plain(&scorer.score(text, JsValue::UNDEFINED).unwrap());
        let Score { units, .. } = serde_json::from_value(score).unwrap();
        Vec::from_iter(units.iter().map(|unit| unit.recalled))
    };
    let clean = units("Ela não viu a carteira cair.\nO telefone tocou.");
    assert!(clean.contains(&true));
    assert_eq!(
        units("ELA NA\u{303}O VIU A CARTEIRA CAIR.\r\nO TELEFONE TOCOU."),
        clean
    );
}

#[wasm_bindgen_test]
fn errors_are_plain_objects_with_a_code() {
    let empty = wallet().score("...", JsValue::UNDEFINED).unwrap_err();
    assert_eq!(plain(&empty)["code"], "empty_text");
    let cut = plain(&Language::new(&LANGUAGE[..1000]).err().unwrap());
    assert_eq!(cut["code"], "model_damaged");
    assert_eq!(cut["message"], "the language model is damaged");
}

#[wasm_bindgen_test]
fn an_abstracts_sentences_slice_the_javascript_string() {
    let sentences = [
        "Este trabalho propõe um sensor 𝛼 de umidade.",
        "O sensor mede a água do solo.",
        "Os resultados mostram que o sensor é preciso.",
    ];
    let text = sentences.join(" ");
    let mut coherence = Coherence::new(
        &language(),
        include_bytes!("../models/syntax.bin"),
        include_bytes!("../models/coherence.bin"),
    )
    .unwrap();
    let analysis = plain(&coherence.analyse(&text, JsValue::UNDEFINED).unwrap());
    let found = analysis["sentences"].as_array().unwrap().iter();
    let found = Vec::from_iter(found.map(|sentence| slice(&text, &sentence["span"])));
    assert_eq!(found, sentences);
}
