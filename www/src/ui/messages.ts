import { messages } from "../i18n";

export const t = messages(
  {
    print: "Imprimir relatório",
    copy: "Copiar resumo",
    copied: "Copiado ✓",
    copyByHand: "O navegador não permitiu copiar. Copie daqui:",
    model: (version: string) => `Meada, versão e modelo ${version}`,
  },
  {
    print: "Print report",
    copy: "Copy summary",
    copied: "Copied ✓",
    copyByHand: "The browser did not allow copying. Copy from here:",
    model: (version) => `Meada, version and model ${version}`,
  },
);
