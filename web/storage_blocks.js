// A file as a list of blocks, and what differs between two sets of files.
//
// Neither a list nor a block is ever changed, so two blocks are equal if they are the same object.

/** @typedef {Uint8Array[]} Blocks There is at least one, and all but the last are full. */
/** @typedef {Map<string, Blocks>} Files */
/**
 * @typedef {object} Change
 * @property {string} name
 * @property {number} count How many blocks the file now has: 0 if it was removed.
 * @property {[number, Uint8Array][]} blocks Those that are new, each with its index.
 */

const BLOCK_BYTES = 16384;
const ZEROS = new Uint8Array(BLOCK_BYTES);

/**
 * @param {Blocks} blocks
 * @returns {number}
 */
export function lengthOf(blocks) {
  return (blocks.length - 1) * BLOCK_BYTES + blocks[blocks.length - 1].length;
}

/**
 * @param {Blocks} blocks
 * @param {number} start
 * @param {number} length
 * @returns {Uint8Array} Fewer bytes if the file ends first.
 */
export function read(blocks, start, length) {
  const end = Math.min(start + length, lengthOf(blocks));
  const bytes = new Uint8Array(Math.max(end - start, 0));
  for (let at = start; at < end; at += BLOCK_BYTES - (at % BLOCK_BYTES)) {
    const offset = at % BLOCK_BYTES;
    const part = blocks[Math.floor(at / BLOCK_BYTES)].subarray(offset, BLOCK_BYTES);
    bytes.set(part.subarray(0, end - at), at - start);
  }
  return bytes;
}

/**
 * The file with these bytes in place of all from `start` on. A block that stays the same is shared.
 * @param {Blocks | undefined} old
 * @param {number} start
 * @param {Uint8Array} bytes They are copied, so they may be a view of the game's memory.
 * @returns {Blocks}
 */
export function write(old, start, bytes) {
  old ??= [new Uint8Array()];
  const kept = Math.min(start, lengthOf(old));
  const first = Math.floor(kept / BLOCK_BYTES);
  const head = read(old, first * BLOCK_BYTES, kept % BLOCK_BYTES);
  let tail = bytes;
  if (head.length > 0) {
    tail = new Uint8Array(head.length + bytes.length);
    tail.set(head);
    tail.set(bytes, head.length);
  }
  const blocks = old.slice(0, first);
  for (let at = 0; at < tail.length || blocks.length === 0; at += BLOCK_BYTES) {
    const block = tail.subarray(at, at + BLOCK_BYTES);
    const before = old[blocks.length];
    blocks.push(before && areEqual(before, block) ? before : block.slice());
  }
  return blocks;
}

/**
 * @param {Files} before
 * @param {Files} after
 * @returns {Change[]}
 */
export function changesBetween(before, after) {
  const changes = [];
  for (const name of new Set([...before.keys(), ...after.keys()])) {
    const [old, now] = [before.get(name) ?? [], after.get(name) ?? []];
    if (old === now) continue;
    const blocks = [...now.entries()].filter(([index, block]) => block !== old[index]);
    if (blocks.length > 0 || now.length !== old.length) {
      changes.push({ name, count: now.length, blocks });
    }
  }
  return changes;
}

/**
 * @param {Files} files
 * @param {Change[]} changes
 */
export function apply(files, changes) {
  for (const { name, count, blocks } of changes) {
    const old = files.get(name) ?? [];
    // A block that was lost reads as zeros, so the game finds the file damaged and sets it aside.
    const now = Array.from({ length: count }, (_, index) => old[index] ?? ZEROS);
    for (const [index, block] of blocks) now[index] = block;
    if (count > 0) files.set(name, now);
    else files.delete(name);
  }
}

/**
 * @param {Uint8Array} one
 * @param {Uint8Array} other
 * @returns {boolean}
 */
function areEqual(one, other) {
  if (one.length !== other.length) return false;
  for (let index = 0; index < one.length; index++) {
    if (one[index] !== other[index]) return false;
  }
  return true;
}
