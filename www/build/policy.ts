// The Content-Security-Policy of the site and of meada.html.

import { createHash } from "node:crypto";
import type { Plugin } from "vite";

const COMMON = ["default-src 'none'", "base-uri 'none'", "form-action 'none'"];

const SITE = [
  ...COMMON,
  "connect-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self' blob:",
  "style-src 'self'",
  "img-src 'self' data:",
  "manifest-src 'self'",
];

/** Allows these two pieces of inline code, and no connection at all. */
export function oneFilePolicy(script: string, style: string): string {
  const hash = (code: string) => `'sha256-${createHash("sha256").update(code).digest("base64")}'`;
  return tag([
    ...COMMON,
    "connect-src 'none'",
    `script-src ${hash(script)} 'wasm-unsafe-eval'`,
    "worker-src blob:",
    `style-src ${hash(style)}`,
    "img-src data:",
  ]);
}

export const SITE_POLICY = tag(SITE);

function tag(directives: string[]): string {
  return `<meta http-equiv="Content-Security-Policy" content="${directives.join("; ")}" />`;
}

/** Only in the built site: the development server needs inline styles and a socket. */
export function sitePolicy(): Plugin {
  return {
    name: "site-policy",
    apply: "build",
    transformIndexHtml: (html) => html.replace(/<meta charset.*>/, `$&\n    ${SITE_POLICY}`),
  };
}
