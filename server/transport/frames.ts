// WebSocket frames (RFC 6455, section 5.2) that each hold one Engine.IO message.
const FINAL_TEXT_FRAME = 0x81;
const MASKED = 0x80;
const MASK_BYTES = 4;
/** In the place of a size, these say that it follows in two bytes or in eight. */
const [MEDIUM, LONG] = [126, 127];
const ENGINE_MESSAGE = '4';

function headerOf(bytes: number): string {
  const size = ENGINE_MESSAGE.length + bytes;
  if (size < MEDIUM) return String.fromCharCode(FINAL_TEXT_FRAME, size);
  if (size < 2 ** 16) return String.fromCharCode(FINAL_TEXT_FRAME, MEDIUM, size >> 8, size & 255);
  return String.fromCharCode(FINAL_TEXT_FRAME, LONG, 0, 0, 0, 0, 0, size >> 16, (size >> 8) & 255, size & 255);
}

const framed = (bytes: string) => headerOf(bytes.length) + ENGINE_MESSAGE + bytes;

/** With a character for each byte. */
export function makeFrame(packet: string): string {
  const frame = framed(packet);
  // Measuring text copies it into one piece, so it is the frame that is measured: that copy is needed anyway.
  const isAscii = Buffer.byteLength(frame.slice(-packet.length)) === packet.length;
  return isAscii ? frame : framed(Buffer.from(packet).toString('latin1'));
}

const unmasked = Buffer.alloc(512);

/** The packet in what a client sent, if that is exactly one short frame in ASCII, as a move is. */
export function parseFrame(chunk: Buffer): string | undefined {
  const isMedium = chunk[1] === MASKED + MEDIUM;
  const mask = isMedium ? 4 : 2;
  const start = mask + MASK_BYTES;
  const size = chunk.length - start;
  if (chunk[0] !== FINAL_TEXT_FRAME || size < 1 || size > unmasked.length) return undefined;
  if (isMedium ? chunk.readUInt16BE(2) !== size : size >= MEDIUM || chunk[1] !== MASKED + size) return undefined;
  let bits = 0;
  for (let at = 0; at < size; at++) bits |= unmasked[at] = (chunk[start + at] ?? 0) ^ (chunk[mask + (at & 3)] ?? 0);
  return bits < 128 && unmasked[0] === ENGINE_MESSAGE.charCodeAt(0) ? unmasked.toString('latin1', 1, size) : undefined;
}
