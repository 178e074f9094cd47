import type { Moment } from "../work/store";

/** Invented retellings of the built-in stories. */
export const EXAMPLES: Record<string, Record<Moment, string> | undefined> = {
  wallet: {
    immediate: `Examinadora: Agora me conte a história, com tudo o que lembrar.
Paciente: Então, uma mulher tava no mercado fazendo as compras dela, né, e a car/ a carteira caiu da bolsa e ela nem percebeu. Aí quando chegou no caixa ela não tinha como pagar. Voltou pra casa, coitada. Éh... aí tocou o telefone e era uma menininha avisando que tinha achado a carteira.
Examinadora: E ela ficou aliviada?
Paciente: Isso eu não lembro.`,
    delayed:
      "Era de uma senhora que perdeu a carteira, acho que foi fazendo compras. Ela foi embora pra casa e depois um menino, não, uma menina ligou dizendo que encontrou.",
  },
  lucia: {
    immediate: `Examinador: Pode me contar a história?
Paciente: A Lúcia morava no interior, éh... do Paraná, e numa segunda-feira foi procurar serviço na capital. Pegou uma carona com o Paulo, amigo dela, até a rodoviária. Tava uma chuva danada, o carro caiu num bu/ num buraco e furou o pneu. Aí ela chamou um táxi e deu tempo.`,
    delayed:
      "Uma moça, a Lúcia, ia atrás de emprego. O pneu do carro furou no caminho e ela achou que ia perder o ônibus, mas foi de táxi.",
  },
};
