// Pairs of players, on bare TCP sockets with frames made in advance, so that they cost less than any server.
// Reads a job from standard input. Prints a line as the measurement begins, one as it ends, and one of delays.
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { connect } from "node:net";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";

const { rooms, seconds, payloadBytes, cycles, volley } = await json(process.stdin);

const WARM_UP_MS = 1500;
const PATIENCE_MS = 10_000;
// Keeps a joiner under the relay's 300 frames a second, however few rooms there are.
const LEAST_MS_PER_FRAME = 3.5;
const NOTICE_BYTES = 2 + 5;
const ARRIVING_BYTES = 2 + 5 + payloadBytes;
const inbox = Buffer.alloc(65_536);

function frameFrom(endpoint) {
  const mask = randomBytes(4).map((byte) => byte | 1);
  const message = Buffer.concat([Buffer.from([1, 0, endpoint, 0, 1 - endpoint]), randomBytes(payloadBytes)]);
  const masked = message.map((byte, at) => byte ^ mask[at % 4]);
  return Buffer.concat([Buffer.from([0x82, 0x80 | message.length]), mask, masked]);
}

/** After the handshake it only counts bytes, since all frames have one size. */
class Player {
  onFrames = () => {};
  #head = "";
  #seated = null;
  #bytes = 0;

  async sit({ url, ticket }, endpoint) {
    const { hostname, port, host, pathname } = new URL(url);
    const onread = { buffer: inbox, callback: (size) => this.#read(size) };
    this.socket = connect({ host: hostname, port, noDelay: true, onread });
    this.frames = Buffer.concat(Array(volley ?? 1).fill(frameFrom(endpoint)));
    this.#bytes = endpoint === 0 ? -NOTICE_BYTES : 0;
    await once(this.socket, "connect");
    this.socket.write(
      `GET ${pathname} HTTP/1.1\r\nHost: ${host}\r\nAuthorization: Bearer ${ticket}\r\n` +
        "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n" +
        `Sec-WebSocket-Key: ${randomBytes(16).toString("base64")}\r\n\r\n`,
    );
    await new Promise((seated) => (this.#seated = seated));
    return this;
  }

  send() {
    this.socket.write(this.frames);
  }

  #read(size) {
    if (this.#seated) return this.#readHead(size);
    this.#bytes += size;
    const whole = Math.floor(this.#bytes / ARRIVING_BYTES);
    if (whole <= 0) return;
    this.#bytes -= whole * ARRIVING_BYTES;
    this.onFrames(whole);
  }

  #readHead(size) {
    this.#head += inbox.latin1Slice(0, size);
    if (!this.#head.endsWith("\r\n\r\n")) return;
    if (!this.#head.startsWith("HTTP/1.1 101")) throw new Error(this.#head);
    this.#seated();
    this.#seated = null;
  }
}

let running = true;
let underWay = 0;
let arrived = 0;
let delays = [];

/** Each player sends a frame every cycle whatever happens, and the players' turns are evenly spread. */
function keepPace(pairs) {
  const senders = pairs.flatMap((pair) =>
    pair.map((player, endpoint) => {
      const sentAt = [];
      pair[1 - endpoint].onFrames = (count) => {
        const now = performance.now();
        for (const at of sentAt.splice(0, count)) delays.push(now - at);
        underWay -= count;
        arrived += count;
      };
      return { player, sentAt };
    }),
  );
  const began = performance.now();
  let sent = 0;
  setInterval(() => {
    const due = ((performance.now() - began) / 1000) * cycles * senders.length;
    for (; running && sent < due; sent++, underWay++) {
      const { player, sentAt } = senders[sent % senders.length];
      sentAt.push(performance.now());
      player.send();
    }
  }, 1);
}

/** The two answer each other's volleys as soon as they have arrived. */
function rally([host, joiner]) {
  let servedAt = 0;
  function hit(player) {
    if (!running) return;
    underWay += volley;
    player.send();
  }
  function serve() {
    const early = servedAt + volley * LEAST_MS_PER_FRAME - performance.now();
    if (early > 0) return setTimeout(serve, early);
    servedAt = performance.now();
    hit(joiner);
  }
  for (const [player, answer] of [
    [host, () => hit(host)],
    [joiner, serve],
  ]) {
    let taken = 0;
    player.onFrames = (count) => {
      underWay -= count;
      arrived += count;
      taken = (taken + count) % volley;
      if (taken === 0) answer();
    };
  }
  serve();
}

const pairs = [];
for (const [host, joiner] of rooms) pairs.push([await new Player().sit(host, 0), await new Player().sit(joiner, 1)]);
if (cycles) keepPace(pairs);
else pairs.forEach(rally);

await sleep(WARM_UP_MS);
arrived = 0;
delays = [];
console.log("{}");
const began = performance.now();
await sleep(seconds * 1000);
const result = { frames: arrived, seconds: (performance.now() - began) / 1000 };
running = false;
console.log(JSON.stringify(result));

for (let waited = 0; underWay > 0 && waited < PATIENCE_MS; waited += 20) await sleep(20);
process.stdout.write(`${JSON.stringify({ lost: underWay, delays })}\n`, () => process.exit());
