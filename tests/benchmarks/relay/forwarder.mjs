// The least that a relay can do, on Node's `ws`: pass each message to the other socket of its room.
// It has no tickets, envelope, limits or timers. A socket's path is /ROOM/ENDPOINT.
import { createRequire } from "node:module";

const { WebSocketServer } = createRequire(new URL("../../../app/web/", import.meta.url))("ws");

const PEER_CONNECTED = Buffer.from([3, 0, 1, 0, 0]);
const rooms = new Map();
const server = new WebSocketServer({ host: "127.0.0.1", port: 0 }, () => console.log(server.address().port));

server.on("connection", (socket, request) => {
  const [, name, digit] = request.url.split("/");
  const endpoint = Number(digit);
  if (endpoint === 0) rooms.set(name, []);
  const room = rooms.get(name);
  room[endpoint] = socket;
  if (endpoint === 1) room[0].send(PEER_CONNECTED);
  socket.on("message", (message) => room[1 - endpoint].send(message));
  socket.on("error", () => socket.terminate());
});
