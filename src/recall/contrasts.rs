//! Words that vectors put side by side and a clinician keeps apart.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::text::{is_in, numerals};

/// A word's place among alternatives that exclude each other.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Contrast {
    set: usize,
    alternative: usize,
}

impl Contrast {
    pub fn excludes(self, other: Self) -> bool {
        self.set == other.set && self.alternative != other.alternative
    }

    /// Whether it is a number, a day, a month or a colour, which are the first four sets.
    pub fn is_exact(self) -> bool {
        self.set < 4
    }
}

/// One set a line, folded. A slash joins the names of one alternative.
const SETS: &str = "\
segunda terca quarta quinta sexta sabado domingo
janeiro fevereiro marco abril maio junho julho agosto setembro outubro novembro dezembro
azul verde vermelho amarelo preto/negro branco cinza marrom roxo
manha/cedo/cedinho/manhazinha/amanhecer tarde/tardinha/entardecer noite/noitinha/madrugada/anoitecer
verao outono inverno primavera
norte sul leste oeste
esquerdo/esquerda direito/direita
hora minuto semana mes ano
pai/papai mae/mamae irmao irma tio tia primo prima avo/vovo neto neta sobrinho sobrinha sogro sogra
homem/senhor/rapaz/moco/menino/garoto/guri mulher/senhora/moca/menina/garota/guria/dona
onibus/coletivo taxi trem metro aviao bicicleta moto/motocicleta caminhao barco/navio/canoa carro/automovel
aeroporto rodoviaria porto
telefone/celular/fone campainha/interfone
gato/gata cachorro/cao/cadela cavalo/egua vaca/boi galinha/galo porco
feliz/contente/alegre/aliviado/satisfeito/tranquilo/radiante triste/chateado/aborrecido/preocupado/nervoso/bravo
pequeno/miudo grande/enorme
velho/idoso jovem/novo
rico pobre
quente/calor frio/gelado
cheio/lotado vazio
abrir fechar/trancar
entrar sair
subir descer
comprar vender
aceitar recusar/rejeitar
dormir/adormecer acordar/despertar
nascer morrer/falecer
rir/sorrir chorar";

/// The contrast of a folded form or lemma.
pub fn of(word: &str) -> Option<Contrast> {
    static CONTRASTS: LazyLock<FxHashMap<&str, Contrast>> = LazyLock::new(|| {
        let sets = SETS.lines().map(|set| set.split(' ').collect::<Vec<_>>());
        let mut contrasts = FxHashMap::default();
        for (set, alternatives) in [numerals::words().collect()]
            .into_iter()
            .chain(sets)
            .enumerate()
        {
            for (alternative, names) in alternatives.into_iter().enumerate() {
                let contrast = Contrast { set, alternative };
                contrasts.extend(names.split('/').map(|name| (name, contrast)));
            }
        }
        contrasts
    });
    CONTRASTS.get(word).copied()
}

/// Common given names and places, folded. The lexicon reads some as rare words: *pedro* as a verb.
const NAMES: &str = "\
ana antonia beatriz carla carmen cecilia celia cristina fatima fernanda francisca helena isabel joana \
julia juliana laura lucia luciana luisa luiza luzia marcia maria mariana marina marta monica patricia \
paula regina rita sandra silvia sofia sonia teresa tereza vera \
alberto andre antonio bento bruno carlos daniel eduardo felipe fernando francisco gabriel joao joaquim \
jorge jose lucas luis luiz manoel manuel marcelo marcos mario mateus miguel paulo pedro rafael raimundo \
ricardo roberto rodrigo sebastiao sergio tiago \
acre alagoas amapa amazonas bahia catarina ceara goias maranhao paraiba parana pernambuco piaui \
rondonia roraima sergipe tocantins belem brasilia campinas curitiba florianopolis londrina manaus recife";

pub fn is_name(form: &str) -> bool {
    is_in(NAMES, form)
}
