// Plays the game's sounds. The browser mixes them on a thread of its own, which rests in silence.

const REST_AFTER_MS = 15_000;
/** A sound that could not start sooner than this no longer belongs to anything. */
const MAX_DELAY_MS = 1000;
/** The events in which browsers let sound begin. */
const GESTURES = ["pointerup", "touchend", "keydown"];

/** @type {AudioContext | undefined} */
let context;
let restTimer = 0;

/** @param {boolean} isAllowed Whether the player has sound on. */
export function allowSound(isAllowed) {
  for (const gesture of GESTURES) {
    if (isAllowed) addEventListener(gesture, rouse, { capture: true, passive: true });
    else removeEventListener(gesture, rouse, { capture: true });
  }
}

/**
 * Does nothing before the first touch or key.
 * @param {Float32Array} samples A view of the game's memory, good for this call only.
 * @param {number} rate
 * @param {number} loudness From 0 to 1.
 */
export function playSound(samples, rate, loudness) {
  if (!context && !navigator.userActivation?.hasBeenActive) return;
  const running = rouse();
  if (!context) return;
  try {
    const buffer = context.createBuffer(1, samples.length, rate);
    buffer.getChannelData(0).set(samples);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(new GainNode(context, { gain: loudness })).connect(context.destination);
    const asked = performance.now();
    if (context.state === "running") source.start();
    else running.then((runs) => runs && performance.now() - asked < MAX_DELAY_MS && source.start());
  } catch (error) {
    console.warn(error);
  }
}

/** @returns {Promise<boolean>} Whether sound can play. */
async function rouse() {
  try {
    context ??= new AudioContext();
    clearTimeout(restTimer);
    restTimer = setTimeout(() => context.suspend().catch(() => {}), REST_AFTER_MS);
    if (context.state !== "running") await context.resume();
    return true;
  } catch {
    // With no sound device the game plays on in silence.
    return false;
  }
}
