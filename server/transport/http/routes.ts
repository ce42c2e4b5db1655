import { z } from 'zod';
import type { Analysis, GameSchemas, Question } from '../../../shared/games/index.ts';
import { gameSummarySchema, pluginSchemas } from '../../../shared/games/plugin.ts';
import {
  createRequestSchema,
  deviceRequestSchema,
  joinRequestSchema,
  membershipSchema,
  previewSchema,
  saveRequestSchema,
  saveSummarySchema,
} from '../../../shared/protocol/routes.ts';
import { refuse } from '../../../shared/text/refuse.ts';
import { decodeSaveBytes } from '../../../shared/text/save-text.ts';
import { subscriptionSchema } from '../../../shared/protocol/push.ts';
import { seasonQuerySchema, seasonSchema } from '../../../shared/protocol/season.ts';
import { summariesRequestSchema, summariesSchema } from '../../../shared/protocol/summary.ts';
import type { Games } from '../../engine/game.ts';
import { historyRoutes } from './history-routes.ts';
import { route, type Route } from './route.ts';

/** Without a game, the route serves every plug-in, since under `parlour dev` one comes after the server has started. */
const analysisRoute = (schemas: Pick<GameSchemas, 'question' | 'analysis'>, game?: string) =>
  route<Question, Analysis>({
    method: 'POST',
    path: `/api/games/${game ?? ':id'}/analysis`,
    summary: 'Analyses a position, if the game has an analysis. It is cancelled if the caller leaves.',
    body: schemas.question,
    status: 200,
    reply: schemas.analysis,
    rate: 'analysesPerAddress',
    answer: ({ games, id, address, body, signal }) =>
      games.catalogue.get(game ?? id)?.hasAnalysis
        ? games.analyse(game ?? id, body, signal, address)
        : refuse('not-found', 'no-such-address'),
  });

const routes: Route[] = [
  route({
    method: 'POST',
    path: '/api/rooms',
    summary: 'Makes a room. Its creator is the host and holds seat 0.',
    needsPassword: true,
    body: createRequestSchema.extend({
      password: z.string().optional().describe("The server's PARLOUR_PASSWORD, if it has one."),
    }),
    status: 201,
    reply: membershipSchema,
    async answer({ rooms, limiter, address, body: { password, ...request } }) {
      await limiter.require('roomsPerAddress', address);
      return rooms.create(request);
    },
  }),
  route({
    method: 'GET',
    path: '/api/rooms/:code',
    summary: 'Says what someone may know of a room before joining it.',
    status: 200,
    reply: previewSchema,
    answer: ({ rooms, code }) => rooms.preview(code),
  }),
  route({
    method: 'POST',
    path: '/api/rooms/:code/members',
    summary: 'Joins a room: in the next seat if no match has started and the game has room, otherwise to watch.',
    body: joinRequestSchema,
    status: 201,
    reply: membershipSchema,
    answer: ({ rooms, code, body }) => rooms.join(code, body),
  }),
  route({
    method: 'POST',
    path: '/api/rooms/:code/devices',
    summary: "Trades a single-use pass for another device's token.",
    body: deviceRequestSchema,
    status: 201,
    reply: membershipSchema,
    answer: ({ rooms, code, body }) => rooms.addDevice(code, body),
  }),
  route({
    method: 'POST',
    path: '/api/rooms/:code/passes',
    summary: "Offers a single-use pass for the token's own member, who need not be online.",
    needsToken: true,
    body: deviceRequestSchema.pick({ pass: true }),
    status: 201,
    reply: z.object({}),
    answer: ({ rooms, code, token, body }) => rooms.offerPass(code, token, body.pass).then(() => ({})),
  }),
  route({
    method: 'POST',
    path: '/api/room-summaries',
    summary: 'Says how each room stands for its member, without entering it.',
    rate: 'summariesPerAddress',
    body: summariesRequestSchema,
    status: 200,
    reply: summariesSchema,
    async answer({ rooms, limiter, address, body }) {
      await limiter.require('summariesPerAddress', address, body.rooms.length);
      return rooms.summariseAll(body.rooms);
    },
  }),
  route({
    method: 'GET',
    path: '/api/rooms/:code/save',
    summary: 'Gives the match as a save file.',
    needsToken: true,
    status: 200,
    reply: z.string(),
    answer: ({ rooms, code, token }) => rooms.saveFile(code, token),
  }),
  route({
    method: 'GET',
    path: '/api/rooms/:code/games/:id/save',
    summary: 'Gives a finished game of the tournament as a save file. `id` is its index in `games`.',
    needsToken: true,
    status: 200,
    reply: z.string(),
    answer: ({ rooms, code, token, id }) => rooms.savedGame(code, token, Number(id)),
  }),
  route({
    method: 'GET',
    path: '/api/rooms/:code/results',
    summary: "Gives the tournament's standings so far, with each player's games.",
    needsToken: true,
    status: 200,
    reply: z.string(),
    mediaType: 'text/csv',
    answer: ({ rooms, code, token }) => rooms.results(code, token),
  }),
  route({
    method: 'GET',
    path: '/api/rooms/:code/season',
    summary: 'Gives the standings of the latest evening or of all time, with ratings and head-to-head records.',
    needsToken: true,
    query: seasonQuerySchema,
    status: 200,
    reply: seasonSchema,
    answer: ({ rooms, code, token, query }) => rooms.season(code, token, query),
  }),
  route({
    method: 'GET',
    path: '/api/rooms/:code/phrases/:id',
    summary: "Gives the host the room's own phrases. `id` is the game's.",
    needsToken: true,
    status: 200,
    reply: z.object({ phrases: z.array(z.string()) }),
    answer: async ({ rooms, code, token, id }) => ({ phrases: await rooms.phrases(code, token, id) }),
  }),
  route({
    method: 'GET',
    path: '/api/rooms/:code/attachments/:id',
    summary: "Gives an attachment whose id is in the member's view, or in an entry of the history that they may open.",
    needsToken: true,
    rate: 'attachmentsPerAddress',
    status: 200,
    reply: z.object({ value: z.unknown() }),
    answer: async ({ rooms, code, token, id }) => ({ value: await rooms.attachment(code, token, id) }),
  }),
  route({
    method: 'POST',
    path: '/api/rooms/:code/push',
    summary: "Sets this token's web push subscription, or ends it with null.",
    needsToken: true,
    body: z.object({ subscription: subscriptionSchema.nullable() }),
    status: 200,
    reply: z.object({ subscribed: z.boolean() }),
    async answer({ rooms, code, token, body: { subscription } }) {
      await rooms.subscribe(code, token, subscription ?? undefined);
      return { subscribed: subscription !== null };
    },
  }),
  route({
    method: 'GET',
    path: '/api/push-key',
    summary: 'Gives the public key that a browser subscribes with, in base64url.',
    status: 200,
    reply: z.object({ key: z.string() }),
    answer: async ({ pushKey }) => ({ key: await pushKey() }),
  }),
  route({
    method: 'GET',
    path: '/api/games',
    summary: "Lists this server's games, with its plug-ins.",
    status: 200,
    reply: z.object({ games: z.array(gameSummarySchema) }),
    answer: ({ games }) => ({
      games: [...games.catalogue.values()].map(({ id, title, seats }) => ({ id, title, seats })),
    }),
  }),
  route({
    method: 'POST',
    path: '/api/save-summaries',
    summary: 'Checks a save file, and says what room it needs.',
    body: saveRequestSchema,
    status: 200,
    reply: saveSummarySchema,
    answer: ({ games, body }) => games.summariseSave(body.text),
  }),
  route({
    method: 'POST',
    path: '/api/save-texts',
    summary: "Turns a save file's bytes, in Base64, into its text.",
    body: z.object({ bytes: z.base64() }),
    status: 200,
    reply: z.object({ text: z.string() }),
    answer: ({ body }) => ({ text: decodeSaveBytes(Buffer.from(body.bytes, 'base64')) }),
  }),
];

/** The HTTP API. The server and the OpenAPI description are both made from this list. */
export const routesFor = (games: Games): Route[] => [
  ...routes,
  ...historyRoutes,
  ...[...games.values()]
    .filter(({ builtIn }) => builtIn?.analysis)
    .map(({ id, schemas }) => analysisRoute(schemas, id)),
  analysisRoute(pluginSchemas),
];
