// What the game's tabs tell each other about the storage. None of it needs a secure context.
//
// It only saves waiting and work. What keeps a second tab from writing is the token in the database.

/** @typedef {import("./storage_blocks.js").Change} Change */

/** A tab that takes longer to answer counts as crashed or frozen. */
const ANSWER_MS = 1000;
const NOTE_PREFIX = "tengen-left-";

/** @type {BroadcastChannel | undefined} */
let channel;

/**
 * Starts to answer for this tab.
 * @param {string} token
 * @param {() => void} onNews Called when another tab has taken the storage.
 */
export function joinTabs(token, onNews) {
  try {
    channel = new BroadcastChannel("tengen-storage");
  } catch {
    return;
  }
  channel.addEventListener("message", ({ data }) => {
    if (data?.asks === token) channel.postMessage({ answers: token });
    else if (data?.isNews) onNews();
  });
}

/** Tells the other tabs that this one has taken the storage. */
export function tellTabs() {
  channel?.postMessage({ isNews: true });
}

/**
 * @param {string} token
 * @returns {Promise<Change[] | undefined>} What the tab with this token has left unstored, or
 *   nothing at all if it is still running.
 */
export async function leftBy(token) {
  const note = readNote(token);
  if (note || (await answers(token))) return note;
  // It may have gone just now.
  return readNote(token) ?? [];
}

/**
 * @param {string} token
 * @returns {Promise<boolean>} Whether the tab with this token is there and running.
 */
function answers(token) {
  if (!channel) return Promise.resolve(false);
  return new Promise((resolve) => {
    const finish = (hasAnswered) => {
      clearTimeout(timer);
      channel.removeEventListener("message", listen);
      resolve(hasAnswered);
    };
    const listen = ({ data }) => data?.answers === token && finish(true);
    const timer = setTimeout(finish, ANSWER_MS, false);
    channel.addEventListener("message", listen);
    channel.postMessage({ asks: token });
  });
}

/**
 * Says that this tab has gone, and what it had yet to store. A page that is going away can finish
 * no transaction, but `localStorage` takes the note at once.
 * @param {string} token
 * @param {Change[]} changes
 */
export function leaveNote(token, changes) {
  const encode = (_, value) =>
    value instanceof Uint8Array ? btoa(String.fromCharCode.apply(null, value)) : value;
  try {
    localStorage.setItem(NOTE_PREFIX + token, JSON.stringify(changes, encode));
  } catch {
    // The next tab then waits for an answer, and starts from the last transaction.
  }
}

/**
 * @param {string} token
 * @returns {Change[] | undefined} What that tab left, if it has gone.
 */
function readNote(token) {
  const decode = ([index, text]) => [index, Uint8Array.from(atob(text), (c) => c.charCodeAt(0))];
  try {
    const changes = JSON.parse(localStorage.getItem(NOTE_PREFIX + token));
    return changes?.map(({ name, count, blocks }) => ({ name, count, blocks: blocks.map(decode) }));
  } catch {
    return undefined;
  }
}

/** @param {string} [token] With none, every tab's note is removed. */
export function removeNotes(token = "") {
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(NOTE_PREFIX + token)) localStorage.removeItem(key);
    }
  } catch {
    // Where `localStorage` is refused there are no notes.
  }
}
