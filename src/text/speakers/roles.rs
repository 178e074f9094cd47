//! What a label says of its speaker.

use crate::text::{is_in, name_words};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Patient,
    /// An initial that is most often the patient's: *P* may also be *pesquisador* or *pergunta*.
    Initial,
    Examiner,
    /// Someone else in the room.
    Companion,
    /// *L1* or *Speaker 2*: surely a speaker, and nothing more is known.
    Numbered,
    Unknown,
}

/// Titles that are a label even without a colon.
const EXAMINERS: &str = "examinador examinadora entrevistador entrevistadora avaliador avaliadora \
    aplicador aplicadora pesquisador pesquisadora investigador investigadora documentador \
    documentadora experimentador examiner interviewer investigator doc inv exa ent entr";
const PATIENTS: &str = "paciente participante informante entrevistado entrevistada examinando \
    examinanda avaliado avaliada patient participant inf pac par";

/// Titles that a story might also start a line with.
const CLINICIANS: &str = "terapeuta medico medica doutor doutora dr dra psicologo psicologa \
    neuropsicologo neuropsicologa fono fonoaudiologo fonoaudiologa clinician therapist doctor \
    pergunta pesq exam aval exp ex";
const SUBJECTS: &str = "sujeito suj subject idoso idosa voluntario voluntaria cliente resposta part pct pcte chi child";
const COMPANIONS: &str = "acompanhante cuidador cuidadora familiar filho filha esposo esposa \
    marido caregiver relative partner mother father mot fat";
const SPEAKERS: &str = "l loc locutor locutora falante speaker spk palestrante orador interlocutor";

fn without_number(word: &str) -> &str {
    word.trim_end_matches(|c: char| c.is_ascii_digit())
}

/// Whether a folded word is a title that needs no colon after it.
pub fn stands_alone(word: &str) -> bool {
    [EXAMINERS, PATIENTS]
        .iter()
        .any(|list| is_in(list, without_number(word)))
}

impl Role {
    /// The first title decides, so *filha do paciente* is a companion.
    pub fn of(label: &str) -> Self {
        let words = name_words(label);
        let titles = [
            (EXAMINERS, Self::Examiner),
            (CLINICIANS, Self::Examiner),
            (PATIENTS, Self::Patient),
            (SUBJECTS, Self::Patient),
            (COMPANIONS, Self::Companion),
        ];
        let title = |word: &String| {
            titles
                .iter()
                .find(|(list, _)| is_in(list, without_number(word)))
        };
        if let Some(&(_, role)) = words.iter().find_map(title) {
            return role;
        }
        let name = label.split('(').next().unwrap_or(label);
        let stem = name
            .trim_end_matches(|c: char| !c.is_alphabetic())
            .to_ascii_lowercase();
        match &*stem {
            "e" => Self::Examiner,
            "p" | "i" | "s" | "r" => Self::Initial,
            _ if is_in(SPEAKERS, &stem) && name.contains(|c: char| c.is_ascii_digit()) => {
                Self::Numbered
            }
            _ => Self::Unknown,
        }
    }

    pub fn may_be_patient(self) -> bool {
        !matches!(self, Self::Examiner | Self::Companion)
    }
}
