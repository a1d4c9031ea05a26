// The baseline of the matches' row: it passes each message to its room's screen, and answers a turn or a ping.

import { WebSocketServer } from 'ws';

/** @type {Map<string | undefined, import('ws').WebSocket>} */
const screens = new Map();
const server = new WebSocketServer({ host: '127.0.0.1', port: 0 }, () => {
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  console.log(`http://127.0.0.1:${port}/ Ctrl-C`);
});
server.on('connection', (socket, { url }) =>
  socket.on('message', (data) => {
    const text = data.toString();
    if (text.includes('"screen"')) screens.set(url, socket);
    if (text.includes('"moves"')) screens.get(url)?.send(text);
    if (text.includes('"ticks":0}') || text.includes('"ping"')) socket.send(text);
  }),
);
