// The WebSocket to the host that serves the page, as a stream of bytes that never waits.

/** A WebSocket cannot be told to slow down, so a host that sends more than this unread is cut off. */
const MAX_UNREAD_BYTES = 2 * 1024 * 1024;
/** What keeping a message costs besides its bytes. */
const MESSAGE_COST_BYTES = 128;
const MAX_UNSENT_BYTES = 64 * 1024;

// What reading or writing gives in place of a count. `page_socket.rs` has the same numbers.
const WOULD_BLOCK = 0;
const ENDED = -1;
const NO_ANSWER = -2;
const REFUSED = -3;

/**
 * @typedef {object} Socket
 * @property {WebSocket | null} webSocket
 * @property {() => void} wake
 * @property {Uint8Array[]} unread
 * @property {number} cost of all that is unread, in bytes
 * @property {number} obstacle why no bytes can pass, when none can
 * @property {AbortController} probe
 */

/** @type {Map<number, Socket>} */
const sockets = new Map();
let lastId = 0;
let hasLastOpened = true;

/**
 * @param {string} url
 * @param {() => void} wake called whenever the socket has opened, received or ended
 * @returns {number}
 */
export function openSocket(url, wake) {
  /** @type {Socket} */
  const socket = {
    webSocket: null,
    wake,
    unread: [],
    cost: 0,
    obstacle: WOULD_BLOCK,
    probe: new AbortController(),
  };
  sockets.set(++lastId, socket);
  connect(socket, url).catch(() => fail(socket, NO_ANSWER));
  return lastId;
}

/**
 * @param {Socket} socket
 * @param {string} url
 */
async function connect(socket, url) {
  const needsProbe = !hasLastOpened;
  hasLastOpened = false;
  // Browsers hold a WebSocket back for longer after each that fails, so after one failure plain
  // requests find out when the host is back.
  if (needsProbe && !(await isHostThere(socket, url))) {
    fail(socket, NO_ANSWER);
  }
  if (socket.obstacle !== WOULD_BLOCK) {
    return;
  }
  const webSocket = new WebSocket(url);
  socket.webSocket = webSocket;
  webSocket.binaryType = "arraybuffer";
  webSocket.onmessage = ({ data }) => receive(socket, data);
  // A browser does not tell why a WebSocket has not opened.
  webSocket.onclose = async () => {
    fail(socket, (await isHostThere(socket, url)) ? REFUSED : NO_ANSWER);
  };
  webSocket.onopen = () => {
    hasLastOpened = true;
    webSocket.onclose = () => fail(socket, ENDED);
    socket.wake();
  };
}

/**
 * @param {Socket} socket
 * @param {string} url
 * @returns {Promise<boolean>}
 */
async function isHostThere(socket, url) {
  try {
    const hostFile = new URL("host.json", url.replace(/^ws/, "http"));
    return (await fetch(hostFile, { cache: "no-store", signal: socket.probe.signal })).ok;
  } catch {
    return false;
  }
}

/**
 * @param {Socket} socket
 * @param {ArrayBuffer | string} data
 */
function receive(socket, data) {
  if (typeof data === "string" || socket.cost + data.byteLength > MAX_UNREAD_BYTES) {
    fail(socket, ENDED);
  } else if (data.byteLength > 0) {
    socket.unread.push(new Uint8Array(data));
    socket.cost += data.byteLength + MESSAGE_COST_BYTES;
    socket.wake();
  }
}

/**
 * What has come can still be read, such as the reason for a refusal.
 * @param {Socket} socket
 * @param {number} obstacle
 */
function fail(socket, obstacle) {
  if (socket.obstacle === WOULD_BLOCK) {
    end(socket, obstacle);
    socket.wake();
  }
}

/**
 * @param {Socket} socket
 * @param {number} obstacle
 */
function end(socket, obstacle) {
  socket.obstacle = obstacle;
  socket.probe.abort();
  const webSocket = socket.webSocket;
  if (webSocket) {
    webSocket.onopen = null;
    webSocket.onmessage = null;
    webSocket.onclose = null;
    webSocket.close();
  }
}

/**
 * @param {number} id
 * @param {Uint8Array} buffer
 * @returns {number} how many bytes were put in the buffer, or the obstacle
 */
export function readSocket(id, buffer) {
  const socket = sockets.get(id);
  let count = 0;
  while (socket?.unread.length && count < buffer.length) {
    const message = socket.unread[0];
    const part = message.subarray(0, buffer.length - count);
    buffer.set(part, count);
    count += part.length;
    socket.cost -= part.length;
    if (part.length < message.length) {
      socket.unread[0] = message.subarray(part.length);
    } else {
      socket.unread.shift();
      socket.cost -= MESSAGE_COST_BYTES;
    }
  }
  return count > 0 ? count : (socket?.obstacle ?? ENDED);
}

/**
 * @param {number} id
 * @param {Uint8Array} bytes
 * @returns {number} how many were taken, or the obstacle
 */
export function writeSocket(id, bytes) {
  const socket = sockets.get(id);
  const webSocket = socket?.webSocket;
  if (webSocket?.readyState !== WebSocket.OPEN || webSocket.bufferedAmount > MAX_UNSENT_BYTES) {
    return socket?.obstacle ?? ENDED;
  }
  // The bytes are a view of the game's whole memory.
  webSocket.send(bytes.slice());
  return bytes.length;
}

/** @param {number} id */
export function closeSocket(id) {
  const socket = sockets.get(id);
  sockets.delete(id);
  if (socket) {
    end(socket, ENDED);
  }
}

/**
 * Whether the browser forbids this page to contact a relay: an HTTPS page may use plain HTTP only
 * on this machine.
 * @param {string} url
 * @returns {boolean}
 */
export function isMixedContent(url) {
  const isLoopback = /^http:\/\/(([^/]*\.)?localhost|127(\.\d+){3}|\[::1\])(:\d+)?(\/|$)/.test(url);
  return location.protocol === "https:" && url.startsWith("http:") && !isLoopback;
}
