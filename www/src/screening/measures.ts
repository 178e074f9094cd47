// The name and the meaning of each discourse measure.

import { messages } from "../i18n";

export const t = messages(
  {
    title: "Medidas do discurso",
    hint: "Descrevem o reconto e não têm normas. Dependem de uma transcrição literal. Um traço indica um reconto curto demais para a medida.",
    measure: "Medida",
    measures: {
      words: ["Palavras", "Do paciente, sem hesitações nem palavras cortadas"],
      lexical_diversity: ["Diversidade lexical", "Palavras diferentes a cada 20"],
      units_per_100_words: ["Unidades por 100 palavras", "Quanto da fala é informação da história"],
      repetitions: ["Repetições", "Palavra ou expressão dita de novo logo em seguida"],
      repeated_units: ["Unidades repetidas", "Contadas em mais de uma frase"],
      off_story: ["Fala fora da história", "Palavras em frases sem relação com a chave"],
      order: ["Ordem do reconto", "1 é a ordem da história, e -1 a inversa (tau de Kendall)"],
      primacy: ["Primazia", "Quanto lembrou do primeiro quarto da história"],
      recency: ["Recência", "Quanto lembrou do último quarto"],
      largest_component: [
        "Grafo: maior componente",
        "Palavras no maior componente fortemente conexo, a cada 30",
      ],
      loops: ["Grafo: ciclos", "De uma, duas e três palavras, a cada 30"],
      density: ["Grafo: densidade", "Ligações presentes entre as possíveis, a cada 30 palavras"],
      coherence: ["Coerência", "Substantivos retomados da frase anterior (grade de entidades)"],
    },
  },
  {
    title: "Discourse measures",
    hint: "They describe the retelling and have no norms. They depend on a verbatim transcript. A dash means that the retelling is too short for the measure.",
    measure: "Measure",
    measures: {
      words: ["Words", "The patient's, without fillers or cut-off words"],
      lexical_diversity: ["Lexical diversity", "Different words in every 20"],
      units_per_100_words: [
        "Units per 100 words",
        "How much of the talk is the story's information",
      ],
      repetitions: ["Repetitions", "A word or phrase said again at once"],
      repeated_units: ["Repeated units", "Told in more than one sentence"],
      off_story: ["Off-story talk", "Words in sentences unrelated to the key"],
      order: ["Recall order", "1 is the story's order, and -1 the reverse (Kendall's tau)"],
      primacy: ["Primacy", "How much of the story's first quarter was recalled"],
      recency: ["Recency", "How much of its last quarter was recalled"],
      largest_component: [
        "Graph: largest component",
        "Words in the largest strongly connected component, in every 30",
      ],
      loops: ["Graph: loops", "Of one, two and three words, in every 30"],
      density: ["Graph: density", "Links present among those possible, in every 30 words"],
      coherence: ["Coherence", "Nouns taken up from the sentence before (entity grid)"],
    },
  },
);

export type Measure = keyof typeof t.measures;
