// Packs the built site into meada.html, which opens from a disk with no server.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";
import { oneFilePolicy, SITE_POLICY } from "./policy.ts";

export function oneFile(): Plugin {
  return {
    name: "one-file",
    writeBundle: ({ dir }) => writeFileSync(join(dir!, "meada.html"), pack(dir!)),
  };
}

function pack(site: string): string {
  const read = (...path: string[]) => readFileSync(join(site, ...path));
  const assets = (type: RegExp) => readdirSync(join(site, "assets")).filter((n) => type.test(n));
  const code = (type: RegExp) => read("assets", assets(type)[0]).toString();

  // The HTML parser would act on these, even inside a JavaScript string.
  const script = code(/\.js$/).replace(/<(?=\/script|!--)/gi, "\\x3C");
  const style = code(/\.css$/);
  const icon = `data:image/svg+xml;base64,${read("icon.svg").toString("base64")}`;
  const data = assets(/\.(wasm|bin)$/).map((name) => {
    const packed = gzipSync(read("assets", name), { level: 9 }).toString("base64");
    return `<script type="application/gzip" id="${name}">${packed}</script>`;
  });
  const head = `<link rel="icon" href="${icon}" /><style>${style}</style></head>`;
  const body = `${data.join("\n")}<script type="module">${script}</script></body>`;
  return read("index.html")
    .toString()
    .replace(/\s*<(script .*<\/script|link .*)>/g, "")
    .replace(SITE_POLICY, oneFilePolicy(script, style))
    .replace("</head>", () => head)
    .replace("</body>", () => body);
}
