// Serves dist/ on loopback under a sub-path, and opens it in the installed Chromium.

import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));

const SUB_PATH = "/some/where/";
export const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

export function findChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const folders = process.env.PATH.split(path.delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  const found = process.env.CHROMIUM ?? candidates.find((file) => existsSync(file));
  assert.ok(found, "Chromium is needed: put it on the PATH, or name it in CHROMIUM");
  return found;
}

async function serveFile(request, response) {
  const { pathname } = new URL(request.url, "http://localhost");
  const file = path.join(root, "dist", pathname.slice(SUB_PATH.length) || "index.html");
  if (!pathname.startsWith(SUB_PATH) || !existsSync(file)) return response.writeHead(404).end();
  response.writeHead(200, { "content-type": TYPES[path.extname(file)] }).end(await readFile(file));
}

/** Starts a server and a browser. Call `close` when done. */
export async function launch() {
  const browser = await chromium.launch({ executablePath: findChromium() });
  const server = createServer(serveFile).listen(0, "127.0.0.1");
  await once(server, "listening");
  const url = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;

  return {
    url,

    /**
     * Runs `use` on the studio in a fresh profile, and fails on any uncaught error or request
     * that leaves the site. `options` are Playwright's for a context, plus an `init` script and
     * the addresses of the test's own servers, which it `mayReach`. The guided tour counts as
     * seen, unless this `isFirstVisit`.
     */
    async withStudio(use, { init, mayReach = [], isFirstVisit = false, ...options } = {}) {
      const viewport = { width: 1440, height: 900 };
      const localStorage = isFirstVisit ? [] : [{ name: "plotwright.tour-seen", value: "1" }];
      const storageState = { origins: [{ origin: new URL(url).origin, localStorage }] };
      const context = await browser.newContext({ viewport, storageState, ...options });
      const faults = [];
      // A panic's own error says only "unreachable"; its cause goes to the console.
      context.on("console", (message) => {
        if (message.text().startsWith("panicked at")) faults.push(message.text());
      });
      context.on("weberror", (error) => faults.push(error.error().message));
      context.on("request", (request) => {
        if (![url, ...mayReach, "blob:", "data:"].some((start) => request.url().startsWith(start))) {
          faults.push(`requested ${request.url()}`);
        }
      });
      try {
        if (init) await context.addInitScript(init);
        context.setDefaultTimeout(60_000);
        const page = await context.newPage();
        await page.goto(url);
        return await use(page);
      } finally {
        await context.close();
        assert.deepEqual(faults, []);
      }
    },

    async close() {
      await browser.close();
      server.close();
    },
  };
}
