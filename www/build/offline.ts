// Writes the service worker, with the list of this release's files.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { transformWithOxc, type Plugin } from "vite";

const SOURCE = join(import.meta.dirname, "../src/offline/service-worker.ts");

export function offline(): Plugin {
  let publicDir: string;
  return {
    name: "offline",
    configResolved: (config) => void (publicDir = config.publicDir),
    async writeBundle({ dir }, bundle) {
      const files = [...Object.keys(bundle), ...readdirSync(publicDir)].sort();
      const hash = createHash("sha256");
      for (const file of files) hash.update(readFileSync(join(dir!, file)));
      const release = JSON.stringify({ version: hash.digest("hex").slice(0, 12), files });
      const { code } = await transformWithOxc(readFileSync(SOURCE, "utf8"), SOURCE);
      writeFileSync(join(dir!, "sw.js"), `const RELEASE = ${release};\n${code}`);
    },
  };
}
