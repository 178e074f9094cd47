import { messages } from "../i18n";

export const t = messages(
  {
    views: {
      recall: "Reconto",
      cohort: "Coorte",
      stories: "Histórias",
      coherence: "Coerência",
      guide: "Guia",
    },
    navigation: "Seções",
    skip: "Ir para o conteúdo",
    otherLanguage: "English",
    privacy: "Nada do que você escreve ou abre aqui sai deste computador.",
    terms:
      "O Meada apoia a pontuação e não faz diagnóstico. Código: MIT ou Apache-2.0. Modelos treinados: CC BY-NC-SA, somente para pesquisa e uso clínico.",
    oneFile: "Baixar o Meada em um só arquivo",
    update: "Há uma nova versão do Meada.",
    updateNow: "Atualizar agora",
    saveBeforeUpdate:
      "O trabalho é grande demais para esta aba guardar. Salve-o antes de atualizar.",
    retry: "Tentar de novo",
  },
  {
    views: {
      recall: "Recall",
      cohort: "Cohort",
      stories: "Stories",
      coherence: "Coherence",
      guide: "Guide",
    },
    navigation: "Sections",
    skip: "Skip to content",
    otherLanguage: "Português",
    privacy: "Nothing that you type or open here leaves this computer.",
    terms:
      "Meada assists scoring and makes no diagnosis. Code: MIT or Apache-2.0. Trained models: CC BY-NC-SA, for research and clinical use only.",
    oneFile: "Download Meada as one file",
    update: "A new version of Meada is ready.",
    updateNow: "Update now",
    saveBeforeUpdate: "The work is too large for this tab to keep. Save it before updating.",
    retry: "Try again",
  },
);
