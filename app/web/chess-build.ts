import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { BuildOptions, Plugin, Rolldown } from "vite";

const WORKER = "chess/app/worker.js";
const PUBLIC = ["manifest.webmanifest", "icon.svg", "icon-192.png"].map((name) => `chess/app/${name}`);

/** Chess alone. All of it is under /chess, as a web worker outside that scope would not load offline. */
export const CHESS_BUILD: BuildOptions = {
  emptyOutDir: false,
  assetsDir: "chess/assets",
  rolldownOptions: {
    input: { chess: "chess.html", worker: "src/games/chess/solo/pwa/worker.ts" },
    output: { entryFileNames: ({ name }) => (name === "worker" ? WORKER : "chess/assets/[name]-[hash].js") },
  },
};

/** Tells the service worker what to store. Any change to those files changes it, which is how browsers hear. */
export const offlineFiles: Plugin = {
  name: "offline-files",
  enforce: "post",
  generateBundle(_, bundle) {
    const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
    // The language packs can fetch the messages of every game.
    const foreign = chunks.filter(({ facadeModuleId }) =>
      /\/src\/games\/(?!chess\/)/.test(facadeModuleId ?? ""),
    );
    for (const { fileName } of foreign) delete bundle[fileName];

    const files = [
      ...Object.keys(bundle).filter((name) => name.startsWith("chess/assets/")),
      ...PUBLIC,
    ].sort();
    const hash = createHash("sha256")
      .update(files.join())
      .update((bundle["chess.html"] as Rolldown.OutputAsset).source);
    for (const name of PUBLIC) hash.update(readFileSync(`chess-public/${name}`));
    const release = {
      id: hash.digest("hex").slice(0, 16),
      entry: chunks.find(({ name, isEntry }) => isEntry && name === "chess")?.fileName,
      files: files.map((name) => `/${name}`),
    };
    for (const chunk of chunks)
      if (chunk.fileName === WORKER)
        chunk.code = `const RELEASE = ${JSON.stringify(release)};\n${chunk.code}`;
  },
};
