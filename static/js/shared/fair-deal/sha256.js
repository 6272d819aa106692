/** SHA-256 (FIPS 180-4). Pages on plain http have no `crypto.subtle`. */

/** @type {number[]} */
const PRIMES = [];
for (let number = 2; PRIMES.length < 64; number++) {
  if (PRIMES.every((prime) => number % prime)) PRIMES.push(number);
}

/** Returns the first 32 bits after the binary point. @param {number} root */
const fraction = (root) => ((root % 1) * 2 ** 32) | 0;
const START = PRIMES.slice(0, 8).map((prime) => fraction(Math.sqrt(prime)));
const ROUND_CONSTANTS = PRIMES.map((prime) => fraction(Math.cbrt(prime)));

/** @type {(word: number, bits: number) => number} */
const rotate = (word, bits) => (word >>> bits) | (word << (32 - bits));

/**
 * @param {ArrayLike<number>} bytes Under 512 MB.
 * @returns {Uint8Array}
 */
export function sha256(bytes) {
  const padded = new Uint8Array(Math.ceil((bytes.length + 9) / 64) * 64);
  const input = new DataView(padded.buffer);
  padded.set(bytes);
  padded[bytes.length] = 0x80;
  input.setUint32(padded.length - 4, bytes.length * 8);

  let state = START;
  for (let offset = 0; offset < padded.length; offset += 64) {
    state = compress(state, schedule(input, offset));
  }
  const digest = new DataView(new ArrayBuffer(32));
  for (const [index, word] of state.entries()) digest.setInt32(4 * index, word);
  return new Uint8Array(digest.buffer);
}

/** @type {(input: DataView, offset: number) => Int32Array} */
function schedule(input, offset) {
  const words = new Int32Array(64);
  for (let i = 0; i < 16; i++) words[i] = input.getInt32(offset + 4 * i);
  for (let i = 16; i < 64; i++) {
    const [far, near] = [words[i - 15], words[i - 2]];
    const sigma0 = rotate(far, 7) ^ rotate(far, 18) ^ (far >>> 3);
    const sigma1 = rotate(near, 17) ^ rotate(near, 19) ^ (near >>> 10);
    words[i] = words[i - 16] + sigma0 + words[i - 7] + sigma1;
  }
  return words;
}

/** @type {(state: number[], words: Int32Array) => number[]} */
function compress(state, words) {
  let working = state;
  for (let i = 0; i < 64; i++) {
    const [a, b, c, d, e, f, g, h] = working;
    const sum0 = rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22);
    const sum1 = rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25);
    const mixed = h + sum1 + ((e & f) ^ (~e & g)) + ROUND_CONSTANTS[i] + words[i];
    const majority = (a & b) ^ (a & c) ^ (b & c);
    working = [(mixed + sum0 + majority) | 0, a, b, c, (d + mixed) | 0, e, f, g];
  }
  return state.map((word, index) => (word + working[index]) | 0);
}

/** @param {Uint8Array} bytes */
export const toHex = (bytes) =>
  Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

/** @param {string} hex */
export const fromHex = (hex) => (hex.match(/../g) ?? []).map((pair) => Number.parseInt(pair, 16));
