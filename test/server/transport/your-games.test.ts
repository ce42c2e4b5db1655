import { describe, expect, it } from 'vitest';
import type { Membership } from '../../../shared/protocol/routes.ts';
import { limits, rates } from '../../../shared/limits.ts';
import { call, createRoom } from '../../support/player.ts';
import { useServer } from '../../support/serving.ts';

const server = useServer({ PARLOUR_RATE_LIMITS: 'on' });
const dead = (count: number) =>
  Array.from({ length: count }, (_, member) => ({ code: 'BCDFG', member: `m${member}`, token: 'f'.repeat(32) }));

describe('summaries', () => {
  const ask = (rooms: unknown) => call(server.url, '/api/room-summaries', { rooms });

  it('counts no dead room as a wrong guess', async () => {
    const { code } = await createRoom(server.url, 'quest');
    for (let asked = 0; asked <= rates.wrongGuessesPerAddress.burst; asked += limits.roomsPerDevice) {
      expect(new Set((await ask(dead(limits.roomsPerDevice))).body.rooms)).toEqual(new Set(['gone']));
    }
    expect((await call(server.url, `/api/rooms/${code}`)).status).toBe(200);
  });

  it('refuses more rooms than a device keeps, and says so', async () => {
    const { status, body } = await ask(dead(limits.roomsPerDevice + 1));
    expect([status, body.error.message]).toEqual([400, expect.stringContaining('At most 30 rooms')]);
  });
});

describe('membership cookies', () => {
  async function keep(seats: Membership[], cookies: string[] = [], changes: Record<string, string> = {}) {
    const cookie = cookies.map((each) => each.split(';')[0]).join('; ');
    const sent = { origin: 'https://games.example', cookie, ...changes };
    const { status, body, headers } = await call(server.url, '/api/browser/seats', { seats }, sent);
    return { status, restored: body.restored, cookies: headers.getSetCookie() };
  }

  it('sets a cookie that scripts and other sites cannot use, and gives the membership back for it', async () => {
    const membership = await createRoom(server.url, 'quest');
    const { cookies } = await keep([membership]);
    expect(cookies[0].split('; ').slice(1).sort()).toEqual([
      'HttpOnly',
      'Max-Age=34560000',
      'SameSite=Strict',
      'Secure',
    ]);
    expect((await keep([], cookies)).restored).toEqual([
      { membership, name: 'Ann', game: 'quest', tv: false, matters: false },
    ]);
    expect(await keep([membership], cookies)).toMatchObject({ restored: [], cookies: [] });
    expect((await keep([membership], [], { origin: 'http://192.168.1.9' })).cookies[0]).not.toContain('Secure');
  });

  it('clears the cookies of dead memberships, and of those past the limit', async () => {
    const cleared = [expect.stringContaining('Max-Age=0')];
    expect(await keep([], (await keep(dead(1))).cookies)).toMatchObject({ restored: [], cookies: cleared });
    const full = dead(limits.roomsPerDevice);
    const cookies: string[] = [];
    while (cookies.length < full.length) cookies.push(...(await keep(full, cookies)).cookies);
    const extra = await keep([await createRoom(server.url, 'quest')]);
    expect(await keep(full, [...cookies, ...extra.cookies])).toMatchObject({ restored: [], cookies: cleared });
  });

  it('gives back a room that matters, however many solo games are listed', async () => {
    const friends = await createRoom(server.url, 'quest');
    await call(server.url, `/api/rooms/${friends.code}/members`, { name: 'Bob' });
    const solos: Membership[] = [];
    while (solos.length < limits.roomsPerDevice) solos.push(await createRoom(server.url, 'quest'));
    const { restored } = await keep(solos, (await keep([friends])).cookies);
    expect(restored).toMatchObject([{ membership: friends, matters: true }]);
  });

  it('sets a cookie afresh when asked to, so that it lasts from the latest visit', async () => {
    const membership = await createRoom(server.url, 'quest');
    const { cookies } = await keep([membership]);
    const sent = { origin: 'https://games.example', cookie: cookies[0].split(';')[0] };
    const body = { seats: [membership], renew: membership.member };
    expect((await call(server.url, '/api/browser/seats', body, sent)).headers.getSetCookie()).toEqual(cookies);
  });

  it('leaves alone the cookies of a server on another port, and those that it cannot read', async () => {
    const { cookies } = await keep(dead(1), [], { origin: 'https://games.example:8443' });
    expect(await keep([], [...cookies, 'parlour.%=%', `parlour.BCDFG.m0.é=${'f'.repeat(32)}`, 'theme=dark'])).toEqual({
      status: 200,
      restored: [],
      cookies: [],
    });
  });

  it.each<Record<string, string>>([
    { 'content-type': 'text/plain' },
    { 'sec-fetch-site': 'cross-site' },
    { 'sec-fetch-site': 'same-site' },
    { origin: 'null' },
  ])('refuses a request with %o', async (headers) => {
    expect(await keep(dead(1), [], headers)).toMatchObject({ status: 403, cookies: [] });
  });

  it('takes a cookie for a token on no other route', async () => {
    const membership = await createRoom(server.url, 'quest');
    const cookie = (await keep([membership])).cookies[0].split(';')[0];
    const path = `/api/rooms/${membership.code}/passes`;
    expect((await call(server.url, path, { pass: 'a'.repeat(32) }, { cookie })).status).toBe(401);
  });

  it('makes no cookie of a membership that is not one', async () => {
    expect(await keep([{ ...dead(1)[0], member: 'a; Path=/' }])).toMatchObject({ status: 400, cookies: [] });
  });
});
