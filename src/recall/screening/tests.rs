use super::*;
use crate::model::Model;
use crate::recall::Unit;

fn story() -> Story {
    let units = (0..20).map(|at| format!("[[unit]]\nid = 'U{at}'\nlabel = 'palavra'\n"));
    let units: String = units.collect();
    Story::parse(&format!("format = 1\nid = 'toy'\ntitle = 'Toy'\n{units}")).unwrap()
}

fn tally(total: f32) -> Tally {
    Tally {
        total,
        ..Tally::default()
    }
}

fn person(age: f32, schooling: f32) -> Person {
    Person {
        age: Some(age),
        schooling: Some(schooling),
        ..Person::default()
    }
}

/// People in their seventies, whose totals run from two under `centre` to two over it.
fn group(diagnosis: Diagnosis, size: usize, centre: f32, schooling: f32) -> Vec<Member> {
    let member = |at: usize| Member {
        participant: format!("participant {diagnosis:?} {schooling} {at}"),
        diagnosis,
        person: person(73.0, schooling),
        tally: tally(centre + (at % 5) as f32 - 2.0),
    };
    (0..size).map(member).collect()
}

/// Controls who gain from schooling, and patients who have little of it.
fn cohort(patients_centre: f32) -> Vec<Member> {
    let patients = group(Diagnosis::Alzheimer, 15, patients_centre, 3.0);
    let controls = [(15, 9.0, 3.0), (40, 16.0, 16.0)]
        .map(|(size, centre, schooling)| group(Diagnosis::Control, size, centre, schooling));
    [controls.concat(), patients].concat()
}

fn referenced(cohort: &[Member]) -> Story {
    let reference = Some(Reference::from_cohort(&story(), cohort).unwrap());
    Story {
        reference,
        ..story()
    }
}

fn reason(story: &Story, person: Person) -> Option<NoEstimate> {
    let screening = screen(story, &tally(9.0), person);
    assert_ne!(screening.reason.is_some(), screening.estimate.is_some());
    screening.reason
}

#[test]
fn the_same_total_is_ordinary_with_little_schooling_and_alarming_with_much() {
    let story = referenced(&cohort(5.0));
    let [little, much, unknown] = [person(73.0, 3.0), person(73.0, 16.0), Person::default()]
        .map(|person| screen(&story, &tally(9.0), person));
    assert_eq!(little.percentile.unwrap().rank, 50.0);
    assert_eq!(much.percentile.unwrap().rank, 0.0);
    assert_eq!(unknown.percentile.unwrap().peers.totals.size, 55);
    let [little, much, unknown] =
        [little.estimate, much.estimate, unknown.estimate].map(Option::unwrap);
    assert!(!little.flagged && little.risk < little.base_rate);
    assert!(much.flagged && much.risk > 0.9);
    assert!(!unknown.flagged && unknown.schooling == Allowance::Unknown);
}

#[test]
fn the_risks_of_a_sample_add_up_to_its_patients() {
    let cohort = cohort(6.0);
    let story = referenced(&cohort);
    let risk = |member: &Member| {
        screen(&story, &member.tally, member.person)
            .estimate
            .unwrap()
            .risk
    };
    assert!((cohort.iter().map(risk).sum::<f32>() - 15.0).abs() < 0.1);
}

#[test]
fn groups_that_differ_only_in_schooling_get_no_estimate() {
    let story = referenced(&cohort(9.0));
    assert!(matches!(
        reason(&story, Person::default()),
        Some(NoEstimate::NearChance { .. })
    ));
    assert_eq!(
        screen(&story, &tally(9.0), Person::default()).groups.len(),
        2
    );
}

#[test]
fn shuffled_diagnoses_get_no_estimate() {
    for seed in 0..50 {
        let mut cohort = cohort(5.0);
        let mut diagnoses: Vec<_> = cohort.iter().map(|member| member.diagnosis).collect();
        fastrand::Rng::with_seed(seed).shuffle(&mut diagnoses);
        for (member, diagnosis) in cohort.iter_mut().zip(diagnoses) {
            member.diagnosis = diagnosis;
        }
        assert!(reason(&referenced(&cohort), Person::default()).is_some());
    }
}

#[test]
fn a_few_people_are_too_few_however_often_they_retold() {
    let few = [
        group(Diagnosis::Control, 30, 15.0, 8.0),
        group(Diagnosis::Mci, 6, 3.0, 8.0),
    ]
    .concat();
    let story = referenced(&[&few[..], &few, &few].concat());
    assert_eq!(
        reason(&story, Person::default()),
        Some(NoEstimate::TooFewPeople { needed: 10 })
    );
    let error = Reference::from_cohort(&story, &few[..4]);
    assert_eq!(error, Err(CohortError::GroupsTooSmall { needed: 5 }));
}

#[test]
fn a_diagnosis_that_few_have_is_pooled_out_of_sight() {
    let story = referenced(&[cohort(5.0), group(Diagnosis::Mci, 2, 7.0, 3.0)].concat());
    let groups = screen(&story, &tally(9.0), Person::default()).groups;
    let sizes: Vec<_> = groups
        .iter()
        .map(|group| (group.diagnosis, group.totals.size))
        .collect();
    assert_eq!(sizes, [(Diagnosis::Control, 55), (Diagnosis::Impaired, 17)]);
}

#[test]
fn a_reference_says_nothing_of_people_unlike_its_own() {
    let story = referenced(&cohort(5.0));
    for unlike in [person(35.0, 16.0), person(73.0, 0.0)] {
        assert!(matches!(
            reason(&story, unlike),
            Some(NoEstimate::OutsideSample { .. })
        ));
        assert_eq!(screen(&story, &tally(9.0), unlike).percentile, None);
    }
    let delayed = Person {
        moment: Moment::Delayed,
        ..Person::default()
    };
    assert_eq!(reason(&story, delayed), Some(NoEstimate::OtherMoment));
    let [impossible, unknown] =
        [person(999.0, -1.0), Person::default()].map(|person| screen(&story, &tally(9.0), person));
    assert_eq!(impossible, unknown);
}

#[test]
fn a_reference_lapses_with_the_units_or_points_and_with_nothing_else() {
    let edited = |edit: fn(&mut Story)| {
        let mut story = referenced(&cohort(5.0));
        edit(&mut story);
        reason(&story, Person::default())
    };
    let lapsed = Some(NoEstimate::KeyChanged);
    assert_eq!(edited(|story| story.units[3].points = 0.5), lapsed);
    assert_eq!(
        edited(|story| story.units[3].label = "outra".into()),
        lapsed
    );
    assert_eq!(
        edited(|story| story.units.push(Unit::new("X", "mais"))),
        lapsed
    );
    assert_eq!(edited(|story| story.id = "copy".into()), None);
    assert_eq!(
        edited(|story| story.units[3].accept.push("termo".into())),
        None
    );
    assert_eq!(edited(|story| story.units.swap(0, 1)), None);
}

#[test]
fn a_reference_survives_every_file_and_names_nobody() {
    let story = referenced(&cohort(5.0));
    let toml = story.to_toml();
    assert!(!toml.contains("participant") && !toml.contains("73.0"));
    assert_eq!(Story::parse(&toml).as_ref(), Ok(&story));
    let json = serde_json::to_string(&story).unwrap();
    assert_eq!(serde_json::from_str::<Story>(&json).unwrap(), story);
    let model = ScreeningModel([("toy".into(), story.reference.clone().unwrap())].into());
    let model = ScreeningModel::from_bytes(&model.to_bytes()).unwrap();
    assert_eq!(model.reference("toy"), story.reference);
}

#[test]
fn the_fingerprint_that_story_files_hold_never_changes() {
    assert_eq!(fingerprint(&story()), "d3823296");
}
