// The engine throws objects with a stable code. Each feature words its own codes here.

import { messages } from ".";

/** A sentence for every code of the error type `E`. */
export type Wording<E extends { code: string }> = {
  [Code in E["code"]]: (error: Extract<E, { code: Code }>) => string;
};

const wordings: Record<string, ((error: never) => string) | undefined>[] = [];

export function wordErrors<E extends { code: string }>(pt: Wording<E>, en: Wording<E>): void {
  wordings.push(messages(pt, en));
}

const t = messages(
  { unexpected: (detail: string) => `Algo deu errado: ${detail}` },
  { unexpected: (detail) => `Something went wrong: ${detail}` },
);

export function errorCode(error: unknown): string | undefined {
  return (error as { code?: string } | undefined)?.code;
}

/** Any error, in the user's language. */
export function describe(error: unknown): string {
  const word = wordings.map((wording) => wording[errorCode(error) ?? ""]).find(Boolean);
  return word?.(error as never) ?? t.unexpected((error as Error)?.message ?? String(error));
}
