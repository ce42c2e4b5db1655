import { expect, onTestFinished, test } from 'vitest';
import { createApi } from '../../client/connection/api.ts';
import { makeSecret } from '../../client/connection/secret.ts';
import { startNodes } from '../support/nodes.ts';
import { drop, sees, spread } from '../support/spread.ts';

test('a node that has no socket in a room summarises it, and offers a pass that another node takes', async () => {
  const cluster = await startNodes(2);
  onTestFinished(() => cluster.stop());
  const [first, second] = cluster.nodes;
  const [ann, bob] = await spread('connect-four', [first, first]);
  const api = createApi(second.url);
  await ann.act({ type: 'start' });
  bob.close();
  await sees(ann, bob, false);
  const seq = await ann.move(drop(4));

  const { code, member, token } = bob;
  const { now, rooms } = await api.summarise([{ code, token }]);
  expect(rooms).toMatchObject([{ seq, changedAt: expect.closeTo(now, -5), match: { waiting: [{ seat: 1 }] } }]);
  const pass = makeSecret();
  await api.offerPass({ code, member, token }, pass);
  expect((await createApi(first.url).redeemPass(code, pass)).member).toBe(member);
  expect(ann.room.members[1].online).toBe(false);
  ann.close();
});
