/** An invented abstract. Its fifth sentence has strayed in from another text. */
export const EXAMPLE = [
  "As hortas escolares aproximam as crianças dos alimentos frescos, mas pouco se sabe sobre o seu efeito na alimentação.",
  "Este trabalho avalia se o cultivo de uma horta aumenta o consumo de hortaliças na merenda.",
  "Para isso, 120 crianças de quatro escolas públicas cultivaram uma horta durante um semestre.",
  "Elas responderam a um questionário sobre o consumo de hortaliças antes e depois do cultivo.",
  "O transporte ferroviário de cargas exige investimentos elevados na manutenção de trilhos e locomotivas.",
  "Os resultados mostram que o consumo de hortaliças cresceu 35% entre as crianças.",
  "Conclui-se que a horta é um recurso barato para melhorar a alimentação nas escolas.",
].join(" ");
