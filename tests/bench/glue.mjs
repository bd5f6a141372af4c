// Times a message's way through `plotwright glue` on loopback, with its log being kept.
// Usage: node --experimental-websocket tests/bench/glue.mjs [BINARY]

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import http from "node:http";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { json } from "node:stream/consumers";

const [WARM_UP, ROUNDS] = [500, 2000];
const HELLO = "start of communication. name:";
const UPDATE = { text: '[{"py/tuple": ["new", "(in ada hall)"]}]', to_user_role: "EM" };
const COMMAND = { text: "start_encounter(Storm)", to_user_role: "ENV" };

const logs = mkdtempSync(path.join(tmpdir(), "plotwright-"));
const binary = process.argv[2] ?? "target/release/plotwright";
const child = spawn(binary, ["glue", "--json", "--port", "0", "--logs", logs]);
process.on("exit", () => {
  child.kill();
  rmSync(logs, { recursive: true });
});
const { url } = JSON.parse((await once(createInterface(child.stdout), "line"))[0]);

async function call(route, body, agent) {
  const request = http.request(url + route, { method: body ? "POST" : "GET", agent });
  const [response] = await once(request.end(body && JSON.stringify(body)), "response");
  assert.equal(response.statusCode, 200);
  return json(response);
}

async function time(name, round) {
  const times = [];
  for (let count = 0; count < WARM_UP + ROUNDS; count++) {
    const start = performance.now();
    await round();
    if (count >= WARM_UP) times.push(performance.now() - start);
  }
  times.sort((a, b) => a - b);
  const at = (share) => `${times[Math.floor(share * ROUNDS)].toFixed(2)} ms`;
  console.log(`| ${name} | ${at(0.5)} | ${at(0.95)} |`);
}

/** Opens a socket, and calls `hear` with each message that is pushed to it. */
async function listen(role, hear) {
  const socket = new WebSocket(`${url.replace("http", "ws")}socket?role=${role}`);
  socket.addEventListener("message", ({ data }) => {
    const frame = JSON.parse(data);
    if (frame.event === "message") hear(frame);
  });
  await once(socket, "open");
  return (post) => socket.send(JSON.stringify({ post }));
}

async function shakeHands(base) {
  await call(`${base}inizialization_em?text=${HELLO}`);
  await call(`${base}inizialization_env`, { text: HELLO });
  const held = call(`${base}inizialization_env`, { text: "domain and problem", domain: "", problem: "" });
  await call(`${base}inizialization_em?text=request domain and problem`);
  await call(`${base}inizialization_em?text=received domain and problem. request links for communication`);
  await held;
}

await shakeHands("");
await shakeHands("p/polled/");
console.log("| Round trip | Median | 95th percentile |\n|---|---|---|");
for (const [name, agent] of [
  ["Post, then fetch, each on a new connection", false],
  ["Post, then fetch, on a kept connection", new http.Agent({ keepAlive: true })],
]) {
  await time(name, async () => {
    await call("p/polled/add_env_message", UPDATE, agent);
    assert.equal((await call("p/polled/get_messages_for_EM", undefined, agent))[0].text, UPDATE.text);
  });
}

let answered;
const asManager = await listen("EM", () => asManager(COMMAND));
const asEnvironment = await listen("ENV", () => answered());
await time(
  "An update and its answer, by WebSocket",
  () =>
    new Promise((resolve) => {
      answered = resolve;
      asEnvironment(UPDATE);
    }),
);
process.exit();
