import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Refusal } from '../../shared/protocol/errors.ts';
import { decodePhraseList, makePhraseList, parsePhraseList } from '../../shared/text/phrase-list.ts';
import { damaged, fuzzing } from '../support/fuzzing.ts';
import { openRooms } from '../support/rooms.ts';

const game = 'last-laugh';
const samples = [
  'Zoë’s café\r\n"A cat, asleep",\r\n"Say ""cheese"""\r\n1,000 bees\r\n',
  '```\n# Ideas\n1. 月亮上的猫\n2.\tقطة\n- 🐈 up a tree\n```',
  'sep=;\n"# 1"\n"- a,b"\n"2. c;"',
];
const files = fc.oneof(
  {
    weight: 9,
    arbitrary: damaged(samples, ['\u2028', '\u200f', '\u0301', '\ufeff', '\u0085']).map((text) => Buffer.from(text)),
  },
  { weight: 1, arbitrary: fc.uint8Array({ maxLength: 12 }) },
);
const read = (bytes: Uint8Array) => parsePhraseList(decodePhraseList(bytes));

it('a damaged list is refused with a reason, or is kept as phrases whose download reads the same', async () => {
  const rooms = openRooms();
  const [ann] = await rooms.lobby(game, 'Ann');
  const verdicts = new Set<string>();

  async function keep(file: Uint8Array): Promise<string[]> {
    const answer = await ann.send({ type: 'set-phrases', game, phrases: read(file) });
    ann.heard.splice(0, ann.heard.length - 4);
    if (!answer.ok) throw new Refusal(answer.error.code, answer.error);
    return rooms.service.phrases(ann.code, ann.token, game);
  }

  const property = fc.asyncProperty(files, (file) =>
    keep(file).then(
      (kept) => {
        verdicts.add('kept');
        expect(read(Buffer.from(makePhraseList(kept)))).toEqual(kept);
      },
      (error) => {
        verdicts.add('refused');
        expect(error.problem).toMatchObject({ code: 'invalid', key: expect.stringMatching(/^list/) });
      },
    ),
  );
  await fc.assert(property, fuzzing(1, 500));
  expect(verdicts).toEqual(new Set(['kept', 'refused']));
});
