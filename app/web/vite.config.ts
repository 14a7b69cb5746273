import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { type BuildOptions, defineConfig, type Plugin, runnerImport } from "vite";
import { CHESS_BUILD, offlineFiles } from "./chess-build.ts";

const DEVELOPMENT_SERVER = "http://127.0.0.1:8000";

/** The server sends `FILE.gz` in place of `FILE`, so it never compresses anything itself. */
const precompress: Plugin = {
  name: "precompress",
  writeBundle({ dir = "" }, bundle) {
    for (const [name, file] of Object.entries(bundle)) {
      if (/^(chess\/)?assets\/.*\.(js|css|svg)$/.test(name)) {
        const content = file.type === "chunk" ? file.code : file.source;
        writeFileSync(join(dir, `${name}.gz`), gzipSync(content, { level: 9 }));
      }
    }
  },
};

/** Socket.IO is used over WebSocket alone, yet would bring every transport that it has. */
const webSocketOnly: Plugin = {
  name: "websocket-only",
  enforce: "pre",
  transform(_, id) {
    if (id.endsWith("/engine.io-client/build/esm/transports/index.js")) {
      return 'import { WS } from "./websocket.js"; export const transports = { websocket: WS };';
    }
    if (/engine\.io-client\/.*\/(polling[^/]*|webtransport)\.js$/.test(id))
      return { moduleSideEffects: false };
  },
};

/** `CATALOGUE?card` is a game's title and tagline alone, which the home page needs before the game loads. */
const gameCards: Plugin = {
  name: "game-cards",
  async load(id) {
    if (!id.endsWith("?card")) return;
    const { module } = await runnerImport<Record<string, Record<string, string>>>(id.replace("?card", ""));
    const [{ title, tagline } = {}] = Object.values(module);
    return `export default ${JSON.stringify({ title, tagline })};`;
  },
};

const VIEWPORT =
  "width=device-width, initial-scale=1, viewport-fit=cover, interactive-widget=resizes-content";

/** What every page's head begins with. */
const commonHead: Plugin = {
  name: "common-head",
  transformIndexHtml: () =>
    [
      { charset: "utf-8" },
      { name: "viewport", content: VIEWPORT },
      { name: "color-scheme", content: "light dark" },
    ].map((attrs) => ({ tag: "meta", attrs })),
};

/** The development server would answer these addresses with the players' page. */
const ownPages: Plugin = {
  name: "own-pages",
  configureServer({ middlewares }) {
    middlewares.use((request, _, next) => {
      request.url = request.url
        ?.replace(/^\/admin\/(?!app\/).*/, "/admin.html")
        .replace(/^\/chess(?=$|\?)/, "/chess.html");
      next();
    });
  },
};

/** A build of its own, since a second entry would split what the two share into more files for players. */
const CONSOLE_BUILD: BuildOptions = {
  emptyOutDir: false,
  assetsDir: "assets/admin",
  rolldownOptions: {
    input: { admin: "admin.html", worker: "src/admin/pwa/worker.ts" },
    output: {
      entryFileNames: ({ name }) =>
        name === "worker" ? "admin/app/worker.js" : "assets/admin/[name]-[hash].js",
    },
  },
};

export default defineConfig(({ mode }) => ({
  plugins: [webSocketOnly, gameCards, precompress, commonHead, ownPages, mode === "chess" && offlineFiles],
  publicDir: mode === "chess" ? "chess-public" : "admin-public",
  // The development server's scan for dependencies does not read this from tsconfig.json.
  optimizeDeps: { rolldownOptions: { transform: { jsx: { importSource: "preact" } } } },
  build: {
    outDir: "../parlour/static",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    // In kB. The 3D chess board, which is loaded only on request, brings three with it.
    chunkSizeWarningLimit: 800,
    ...(mode === "admin" && CONSOLE_BUILD),
    ...(mode === "chess" && CHESS_BUILD),
  },
  server: {
    proxy: {
      "/api": { target: DEVELOPMENT_SERVER },
      "/socket.io": { target: DEVELOPMENT_SERVER, ws: true },
    },
  },
}));
