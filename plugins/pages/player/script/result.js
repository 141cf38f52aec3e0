/** The text that a pupil hands in, as `cwkit mark` reads it. */

import { data, sure } from "./page.js";

const RESULT_VERSION = 1;
const CRC_POLYNOMIAL = 0xedb88320;

/** @type {(bytes: Uint8Array) => number} */
function crc32(bytes) {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? CRC_POLYNOMIAL : 0);
  }
  return ~crc;
}

/**
 * One line, with nothing in it that looks like the marks around the code.
 * @type {(name: string) => string}
 */
export function resultHeading(name) {
  return `${name} – ${document.title}`.replace(/[\s\p{Cc}]+/gu, " ").replace(/-{3,}/g, "-");
}

/** @type {(name: string, work: Work) => string} */
export function resultText(name, work) {
  const { fingerprint: puzzle, title } = data;
  const json = JSON.stringify({ version: RESULT_VERSION, puzzle, title, name, ...work });
  const bytes = new TextEncoder().encode(json);
  const crc = crc32(bytes);
  const checked = [...bytes, ...[24, 16, 8, 0].map((shift) => (crc >>> shift) & 0xff)];
  const code = btoa(checked.map((byte) => String.fromCharCode(byte)).join(""));
  return [
    resultHeading(name),
    "-----BEGIN CWKIT RESULT-----",
    ...sure(code.match(/.{1,60}/g)),
    "-----END CWKIT RESULT-----\n",
  ].join("\n");
}
