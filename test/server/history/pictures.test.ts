import { expect, it } from 'vitest';
import { limits } from '../../../shared/limits.ts';
import { openRooms } from '../../support/rooms.ts';
import { booksOf, DRAWING, drawingsIn, historyOf, passPictures } from './evenings.ts';

const forbidden = { code: 'forbidden' };

/** Three have drawn, and are back in the lobby. */
async function afterPictures() {
  const rooms = openRooms();
  const guests = await rooms.match('pass-the-picture', 'Ann', '<i>Bob', '=Cy');
  const [ann, bob] = guests;
  await passPictures(guests);
  const { view, entry = '' } = ann.match;
  await ann.act({ type: 'end-match' });
  const [drawing] = drawingsIn(view);
  return { rooms, guests, ann, bob, entry, view, drawing, history: historyOf(rooms, ann) };
}

it('keeps the books with their drawings, until the host deletes them', async () => {
  const { rooms, ann, entry, view, drawing, history } = await afterPictures();
  expect(await history.list({ with: 'attachments' })).toMatchObject([{ id: entry, attachments: 3 }]);
  expect((await history.open(entry)).view).toEqual(view);
  for (const id of drawingsIn(view)) expect(await history.attachment(id)).toBe(DRAWING);
  await ann.act({ type: 'delete-history', entry });
  await expect(history.attachment(drawing)).rejects.toMatchObject(forbidden);
  expect(await rooms.store.attachmentBytes()).toBe(0);
});

it('does not keep a hidden page', async () => {
  const rooms = openRooms();
  const guests = await rooms.match('pass-the-picture', 'Ann', 'Bob', 'Cy');
  const [ann] = guests;
  await passPictures(guests, () => drawingsIn(ann.match.view).length > 0);
  const [hidden] = drawingsIn(ann.match.view);
  await ann.act({ type: 'host-move', move: { type: 'hide', page: 1 } });
  await passPictures(guests);
  const { view, attachments } = await historyOf(rooms, ann).open(ann.match.entry!);
  expect([attachments, booksOf(view)[0].pages[1].hidden]).toEqual([2, true]);
  expect(await rooms.store.attachment(ann.code, hidden)).toBeUndefined();
});

it('refuses a save file that would lack the drawings, and names the download', async () => {
  const rooms = openRooms();
  const guests = await rooms.match('pass-the-picture', 'Ann', 'Bob', 'Cy');
  await passPictures(guests);
  const [{ code, token, match }] = guests;
  const refusal = { code: 'illegal', message: expect.stringContaining("Download the room's history") };
  await expect(rooms.service.saveFile(code, token)).rejects.toMatchObject(refusal);
  await expect(rooms.service.entrySave(code, token, match.entry!)).rejects.toMatchObject(refusal);
});

it('lists an entry for a newcomer, and opens it for them only once the host shares the history', async () => {
  const { rooms, ann, entry, drawing } = await afterPictures();
  const di = historyOf(rooms, await rooms.join(ann.code, { name: 'Di' }));
  expect(await di.list()).toMatchObject([{ id: entry, mayOpen: false }]);
  for (const ask of [di.open(entry), di.save(entry), di.results(entry), di.attachment(drawing)]) {
    await expect(ask).rejects.toMatchObject(forbidden);
  }
  expect(Object.keys(await di.files())).toEqual(['history.csv']);
  await ann.act({ type: 'configure', settings: { shareHistory: true } });
  expect(await di.attachment(drawing)).toBe(DRAWING);
  expect(await di.open(entry)).toMatchObject({ mayOpen: true });
});

it('shows the drawings of a match that is still on the table only to the devices and people who were there', async () => {
  const rooms = openRooms();
  const guests = await rooms.match('pass-the-picture', 'Ann', 'Bob', 'Cy');
  const [ann] = guests;
  const tv = await rooms.join(ann.code, { tv: true });
  await passPictures(guests);
  const [drawing] = drawingsIn(ann.match.view);
  const late = [await rooms.join(ann.code, { name: 'Di' }), await rooms.join(ann.code, { tv: true })];
  const ownTv = await rooms.join(ann.code, { tv: true, openedBy: ann.token });
  for (const each of [ann, tv, ownTv]) expect(await historyOf(rooms, each).attachment(drawing)).toBe(DRAWING);
  for (const each of late) await expect(historyOf(rooms, each).attachment(drawing)).rejects.toMatchObject(forbidden);

  const whoIsWarned = () => [ann, tv, ownTv, ...late].filter(({ match }) => match.attachmentsPrivate);
  expect(whoIsWarned().map(({ member }) => member)).toEqual(late.map(({ member }) => member));
  await ann.act({ type: 'configure', settings: { shareHistory: true } });
  expect(whoIsWarned()).toHaveLength(0);
});

it.each(['before', 'after'])(
  'lets nobody who came %s its people left share their drawings as its host',
  async (when) => {
    const { rooms, guests, ann, bob, entry, drawing } = await afterPictures();
    const early = when === 'before' ? await rooms.service.join(ann.code, { name: 'Di' }) : undefined;
    for (const guest of [guests[2], bob, ann]) await guest.act({ type: 'leave' });
    const di = await rooms.connect(early ?? (await rooms.service.join(ann.code, { name: 'Di' })));
    await di.act({ type: 'configure', settings: { shareHistory: true } });
    await expect(historyOf(rooms, di).attachment(drawing)).rejects.toMatchObject(forbidden);
    await rooms.join(ann.code, { tv: true });
    expect(await di.attempt({ type: 'show-history', entry })).toBe('forbidden');
  },
);

it("lets one of the room's own people share them, once the host has left", async () => {
  const { rooms, ann, bob, drawing } = await afterPictures();
  await ann.act({ type: 'leave' });
  await bob.act({ type: 'configure', settings: { shareHistory: true } });
  expect(await historyOf(rooms, await rooms.join(ann.code, { name: 'Di' })).attachment(drawing)).toBe(DRAWING);
});

it("gives nobody the history's own texts as attachments", async () => {
  const { rooms, ann, history } = await afterPictures();
  const { attachmentIds } = (await rooms.store.loadWithAttachmentIds(ann.code))!;
  const own = attachmentIds.filter((id) => !id.startsWith('att-'));
  expect(own).toHaveLength(4);
  for (const id of own) await expect(history.attachment(id)).rejects.toMatchObject(forbidden);
});

it('opens for a TV what its opener may, and what the host shows while it is there', async () => {
  const { rooms, ann, bob, entry, drawing } = await afterPictures();
  const tv = async (openedBy?: string) => historyOf(rooms, await rooms.join(ann.code, { tv: true, openedBy }));
  expect(await ann.attempt({ type: 'show-history', entry })).toBe('illegal');
  const [bobs, bare] = [await tv(bob.token), await tv()];
  expect(await bobs.attachment(drawing)).toBe(DRAWING);
  for (const what of [{ entry }, { entry: null, album: true }]) {
    await expect(bare.open(entry)).rejects.toMatchObject(forbidden);
    await ann.act({ type: 'show-history', ...what });
    expect(await bare.attachment(drawing)).toBe(DRAWING);
    await expect((await tv()).open(entry)).rejects.toMatchObject(forbidden);
    await ann.act({ type: 'show-history', entry: null });
  }
  await ann.act({ type: 'show-history', entry });
  await ann.act({ type: 'start' });
  expect(ann.room.history.shown).toBeUndefined();
});

it('lets no stand-in share, show or delete anything', async () => {
  const { rooms, ann, bob, entry } = await afterPictures();
  await rooms.join(ann.code, { tv: true });
  ann.detach();
  await rooms.clock.pass(limits.hostGraceMs + 1000);
  expect(bob.room.host).toBe(bob.member);
  for (const intent of [
    { type: 'configure', settings: { shareHistory: true } },
    { type: 'show-history', entry },
    { type: 'delete-history', entry },
    { type: 'delete-room' },
  ]) {
    expect(await bob.attempt(intent), intent.type).toBe('forbidden');
  }
});

it("makes files of the drawings and books, in which people's text stays text", async () => {
  const files = await (await afterPictures()).history.files();
  const folder = '0001-2030-01-01-pass-the-picture';
  const names = ['entry.json', 'books.html', 'book-1-page-2.svg', 'book-2-page-2.svg', 'book-3-page-2.svg'];
  expect(Object.keys(files)).toEqual([...names.map((name) => `${folder}/${name}`), 'history.csv']);
  expect(files[`${folder}/book-1-page-2.svg`]).toContain('d="M512 512Q512 512 1280 1536Q2048 2560 2560 1536');
  expect(files[`${folder}/books.html`]).toContain('A &#60;cat&#62; &#38; a bus');
  expect(files[`${folder}/books.html`]).not.toContain('<i>');
  expect(files['history.csv']).toContain(`"1","2030-01-01 00:00","match","Pass the Picture","Ann, <i>Bob, =Cy"`);
});
