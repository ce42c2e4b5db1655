import { test } from 'vitest';
import { createRoom, dropPieces, joinAs, press, turn } from './support/actions.ts';
import { expect, useParlour } from './support/parlour.ts';

const parlour = useParlour();

test('a player carries on from a new phone once the host says so, and the old one can take them back', async () => {
  const ann = await parlour.open();
  await createRoom(ann, 'Ann');
  const link = ann.url();
  const old = await parlour.open(link);
  await joinAs(old, 'Bob');
  await press(ann, 'Start');
  await dropPieces([ann], '4');
  await old.getByRole('link', { name: 'Home' }).click();
  await expect(turn(ann)).toContainText('offline');

  const phone = await parlour.open(link);
  await joinAs(phone, 'bob');
  await press(phone, 'That’s me');
  await press(ann, 'Answer', 'Yes');
  await dropPieces([phone], '5', 1);
  await press(ann, 'Menu', 'People');
  await expect(ann.getByRole('dialog')).not.toContainText('offline');

  await old.goto(link);
  await press(old, /^Take .Bob. back$/);
  await press(ann, 'Close');
  await dropPieces([ann, old], '67', 2);
});
