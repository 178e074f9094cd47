#![cfg(not(target_arch = "wasm32"))]

mod common;

use meada::bundled;
use meada::coherence::Analyser;
use meada::discourse::{self, Discourse};
use meada::recall::screening::{NoEstimate, Person, Screening, screen};
use meada::recall::{Method, Options, Overrides, Score, Scorer, Story};

const FULL: &str = "Uma moça chamada Lúcia mora no interior do Paraná. Numa segunda-feira de manhã \
    ela saiu de casa atrás de emprego na capital. O amigo Pedro deu carona até a rodoviária. \
    Estava chovendo, o carro caiu num buraco e o pneu furou. Ela achou que ia perder o ônibus, \
    então pegou um táxi e conseguiu chegar a tempo.";

fn scored(id: &str, text: &str) -> (Story, Score) {
    let models = bundled::recall();
    let story = models
        .stories()
        .into_iter()
        .find(|story| story.id == id)
        .unwrap();
    let mut scorer = Scorer::new(models, story.clone(), Method::Meada).unwrap();
    (story, scorer.score(text, &Options::default()).unwrap())
}

fn screened(id: &str, text: &str) -> Screening {
    let (story, score) = scored(id, text);
    screen(
        &story,
        &score.tally(&story, &Overrides::new()),
        Person::default(),
    )
}

fn measured(text: &str, overrides: &Overrides) -> Discourse {
    let (story, score) = scored("lucia", text);
    Discourse::of(&bundled::language(), &story, text, &score, overrides)
}

#[test]
fn lucia_has_an_estimate_from_the_text_alone() {
    let [full, poor] = [FULL, "Era uma moça. O resto eu esqueci."]
        .map(|text| screened("lucia", text).estimate.unwrap());
    assert!(full.risk < 0.05 && !full.flagged);
    assert!(poor.risk > 0.5 && poor.flagged);
}

#[test]
fn wallet_has_groups_and_no_estimate() {
    let Screening {
        groups,
        estimate,
        reason,
        ..
    } = screened("wallet", "A senhora perdeu a carteira.");
    assert_eq!((groups.len(), estimate), (2, None));
    assert!(matches!(reason, Some(NoEstimate::NearChance { .. })));
}

#[test]
fn order_primacy_and_recency_follow_the_story() {
    let start = "Lúcia mora no interior do Paraná.";
    let forward = measured(&format!("{start} O pneu furou."), &Overrides::new());
    assert_eq!(
        (forward.order, forward.primacy, forward.recency),
        (Some(1.0), Some(0.8), Some(0.2))
    );
    let backward = measured(
        "Pegou um táxi. O pneu furou. Estava chovendo.",
        &Overrides::new(),
    );
    assert_eq!(backward.order, Some(-1.0));
    assert_eq!(measured("O pneu furou.", &Overrides::new()).order, None);
}

#[test]
fn only_the_patients_own_asides_are_off_the_story() {
    let text = "Examinador: Conte tudo o que a senhora lembra.\n\
        Paciente: O pneu furou ((tosse)). Minha neta adora bolo. O pneu era velho. Ahn, o pneu furou.";
    let discourse = measured(text, &Overrides::new());
    assert_eq!(discourse.talk.words, 14);

    assert_eq!(discourse.off_story, Some(4.0 / 14.0));
    assert_eq!(discourse.repeated_units, 1);
    let refused = measured(text, &[("PNEU_FUROU".into(), false)].into());
    assert_eq!(
        (refused.repeated_units, refused.units_per_100_words),
        (0, Some(0.0))
    );
}

#[test]
fn a_score_of_another_text_breaks_nothing() {
    let (story, score) = scored("lucia", FULL);
    for text in ["", "ããã é ção"] {
        let discourse = Discourse::of(
            &bundled::language(),
            &story,
            text,
            &score,
            &Overrides::new(),
        );
        assert!(
            discourse
                .columns()
                .iter()
                .all(|(_, value)| value.is_none_or(f32::is_finite))
        );
    }
}

#[test]
fn coherence_is_the_share_of_nouns_taken_up() {
    let coherence = |text: &str| {
        let sentences = discourse::sentences(text, &scored("lucia", text).1);
        discourse::coherence(&mut Analyser::new(bundled::coherence()), text, &sentences)
    };
    assert_eq!(
        coherence("O carro saiu. O carro caiu no buraco."),
        Some(0.5)
    );
    assert_eq!(coherence("O carro saiu. O pneu furou."), Some(0.0));
    assert_eq!(coherence("O carro saiu."), None);
}

#[test]
fn the_estimate_meets_its_floor_on_the_corpus() {
    let Some(study) = common::Study::run("screening") else {
        return;
    };
    let lucia = |schooling: &str, column: &str| {
        study.figure(
            "screening-estimate",
            &["lucia", "raw text", schooling],
            column,
        )
    };
    assert!(lucia("not given", "AUC") >= 0.80);
    for schooling in ["not given", "given"] {
        assert!(lucia(schooling, "false alarms under 8 years") < 0.3);
    }
    let overall = |column: &str| study.figure("screening-calibration", &["any"], column);
    assert!((overall("mean risk") - overall("impaired")).abs() < 0.03);
    assert!(study.figure("screening-estimate", &["wallet"], "low") < 0.5);
}
