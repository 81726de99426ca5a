/**
 * A host may send a .gz file with Content-Encoding, and then the browser has already unpacked it.
 * @param {Uint8Array} head the first bytes
 */
export const isGzip = (head) => head[0] === 0x1f;
