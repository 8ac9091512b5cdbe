// Runs the headless apps and the game's timers from the page's event loop, with or without frames.
//
// Every callback runs in a task of its own, which a message starts. A hidden tab slows timers, and
// most of all a chain in which each timer sets the next; it does not slow messages.

/** `setTimeout` takes any longer delay for none. */
const MAX_DELAY_MS = 2 ** 31 - 1;

/** @type {(() => void)[]} */
const tasks = [];
const channel = new MessageChannel();
channel.port1.onmessage = () => tasks.shift()?.();

/**
 * Runs `task` in a later task of the event loop.
 * @param {number} ms
 * @param {() => void} task
 * @returns {number} the timer, or 0 if none was needed
 */
export function after(ms, task) {
  const post = () => {
    tasks.push(task);
    channel.port2.postMessage(null);
  };
  if (ms > 0) {
    return setTimeout(post, Math.min(Math.ceil(ms), MAX_DELAY_MS));
  }
  post();
  return 0;
}

/**
 * Updates an app once, and says when the next update is due.
 * @callback Update
 * @param {boolean} isHidden
 * @param {boolean} hasReturned whether the page is back on show, or online, since the last update
 * @returns {number} milliseconds; `Infinity` to wait for a wake, or less than 0 once the app has ended
 */

/** @typedef {{update: Update, timer: number, isDue: boolean, hasReturned: boolean}} App */

/** @type {Map<number, App>} */
const apps = new Map();

/**
 * @param {number} id
 * @param {Update} update
 */
export function startApp(id, update) {
  apps.set(id, { update, timer: 0, isDue: false, hasReturned: false });
  wakeApp(id);
}

/**
 * Only schedules. Any number of wakes before the update bring one update.
 * @param {number} id
 */
export function wakeApp(id) {
  const app = apps.get(id);
  if (app && !app.isDue) {
    app.isDue = true;
    after(0, () => run(id, app));
  }
}

/**
 * @param {number} id
 * @param {App} app
 */
function run(id, app) {
  if (!apps.has(id)) {
    return;
  }
  const hasReturned = app.hasReturned;
  clearTimeout(app.timer);
  app.isDue = false;
  app.hasReturned = false;
  let ms = -1;
  try {
    ms = app.update(document.hidden, hasReturned);
  } finally {
    // An app that has panicked is not run again.
    if (ms < 0) {
      apps.delete(id);
    }
  }
  if (ms === 0) {
    wakeApp(id);
  } else if (ms > 0 && ms !== Infinity) {
    app.timer = setTimeout(wakeApp, Math.min(Math.ceil(ms), MAX_DELAY_MS), id);
  }
}

function noteReturn() {
  for (const [id, app] of apps) {
    app.hasReturned = true;
    wakeApp(id);
  }
}

document.addEventListener("visibilitychange", () => {
  if (!document.hidden) {
    noteReturn();
  }
});
document.addEventListener("resume", noteReturn);
window.addEventListener("pageshow", noteReturn);
window.addEventListener("online", noteReturn);
