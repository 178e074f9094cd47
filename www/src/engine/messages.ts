import type { ModelError } from "@pkg/meada";
import { wordErrors } from "../i18n/errors";

type EngineError =
  ModelError | { code: "asset_missing"; asset: string } | { code: "engine_crashed" };

const reload = "Recarregue a página: seu trabalho continua nesta aba.";
const reloadEn = "Reload the page: your work stays in this tab.";

wordErrors<EngineError>(
  {
    asset_missing: ({ asset }) =>
      `Não foi possível carregar o modelo (${asset}). Verifique a conexão. ${reload}`,
    model_signature: ({ model }) => `O arquivo do modelo (${model}) não é do Meada. ${reload}`,
    model_version: ({ model }) => `O modelo (${model}) é de outra versão do Meada. ${reload}`,
    model_damaged: ({ model }) => `O modelo (${model}) chegou danificado. ${reload}`,
    engine_crashed: () => "A análise falhou com este conteúdo. Seu trabalho está intacto.",
  },
  {
    asset_missing: ({ asset }) =>
      `The model (${asset}) could not be loaded. Check the connection. ${reloadEn}`,
    model_signature: ({ model }) => `The model file (${model}) is not Meada's. ${reloadEn}`,
    model_version: ({ model }) => `The model (${model}) is for another version. ${reloadEn}`,
    model_damaged: ({ model }) => `The model (${model}) arrived damaged. ${reloadEn}`,
    engine_crashed: () => "The analysis failed on this content. Your work is intact.",
  },
);
