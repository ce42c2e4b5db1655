/** 128 random bits as hex. Unlike `crypto.randomUUID`, this works on plain HTTP. */
export function makeSecret(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}
