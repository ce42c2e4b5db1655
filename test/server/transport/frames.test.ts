import fc from 'fast-check';
import { expect, it } from 'vitest';
import * as ws from 'ws';
import { makeFrame, parseFrame } from '../../../server/transport/frames.ts';

const { Sender } = ws as unknown as { Sender: { frame(data: Buffer, options: object): Buffer[] } };

/** As ws frames it. */
const frameOf = (text: string, options: object = {}) =>
  Buffer.concat(Sender.frame(Buffer.from(text), { fin: true, opcode: 1, mask: true, ...options }));

it('makes the frame that ws would', () => {
  const packets = fc.oneof(fc.string({ maxLength: 300, size: 'max' }), fc.string({ unit: 'grapheme' }));
  const isSame = (packet: string) =>
    Buffer.from(makeFrame(packet), 'latin1').equals(frameOf(`4${packet}`, { mask: false }));
  fc.assert(fc.property(packets, isSame), { seed: 1, numRuns: 300 });
});

it('reads a message in ASCII of every size up to 511 characters', () => {
  const packets = Array.from({ length: 512 }, (_, length) => '{"a":1}'.repeat(80).slice(0, length));
  expect(packets.map((packet) => parseFrame(frameOf(`4${packet}`)))).toEqual(packets);
});

it.each([
  ['a longer message', frameOf('4'.repeat(513))],
  ['other scripts', frameOf('4Zoë')],
  ['a heartbeat', frameOf('3')],
  ['an empty frame', frameOf('')],
  ['binary data', frameOf('4text', { opcode: 2 })],
  ['the first of several fragments', frameOf('4text', { fin: false })],
  ['a compressed frame', frameOf('4text', { rsv1: true })],
  ['a frame with no mask', frameOf('4some text', { mask: false })],
  ['part of a short frame', frameOf('4text').subarray(0, -1)],
  ['part of a longer frame', frameOf('4'.repeat(200)).subarray(0, -1)],
  ['part of a header', frameOf('4'.repeat(200)).subarray(0, 3)],
  ['two frames', Buffer.concat([frameOf('4one'), frameOf('4two')])],
])('leaves %s to ws, untouched', (_name, chunk) => {
  const before = Buffer.from(chunk);
  expect([parseFrame(chunk), chunk]).toEqual([undefined, before]);
});
