import { Readable } from 'node:stream';
import { z } from 'zod';
import { historyPageSchema, historyQuerySchema, openedEntrySchema } from '../../../shared/protocol/history.ts';
import { route, type Route } from './route.ts';
import { zipOf } from './zip.ts';

const asMember = { method: 'GET', needsToken: true, status: 200 } as const;

export const historyRoutes: Route[] = [
  route({
    ...asMember,
    path: '/api/rooms/:code/history',
    summary: 'Lists finished matches and tournaments, newest first, up to 50 at a time.',
    query: historyQuerySchema,
    reply: historyPageSchema,
    answer: ({ rooms, code, token, query }) => rooms.history(code, token, query),
  }),
  route({
    ...asMember,
    path: '/api/rooms/:code/history/:id',
    summary: "Gives an entry with its match's last view, or with its tournament.",
    rate: 'attachmentsPerAddress',
    reply: openedEntrySchema,
    answer: ({ rooms, code, token, id }) => rooms.entry(code, token, id),
  }),
  route({
    ...asMember,
    path: '/api/rooms/:code/history/:id/save',
    summary: "Gives an entry's match as a save file.",
    reply: z.string(),
    answer: ({ rooms, code, token, id }) => rooms.entrySave(code, token, id),
  }),
  route({
    ...asMember,
    path: '/api/rooms/:code/history/:id/results',
    summary: "Gives the standings of an entry's tournament, with each player's games.",
    reply: z.string(),
    mediaType: 'text/csv',
    answer: ({ rooms, code, token, id }) => rooms.entryResults(code, token, id),
  }),
  route({
    ...asMember,
    path: '/api/rooms/:code/history.zip',
    summary: 'Gives all of the history that the member may open: pictures, save files and CSVs.',
    reply: z.instanceof(Readable),
    mediaType: 'application/zip',
    async answer({ rooms, limiter, address, code, token }) {
      const files = await rooms.historyFiles(code, token);
      await limiter.require('downloadsPerAddress', address);
      return zipOf(files);
    },
  }),
];
