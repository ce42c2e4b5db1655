import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { builtFile } from '../assets.ts';

/** It runs before the client does. */
const DEVICE_SCRIPT = '<script type="module" src="/dev/device.js"></script>';

/** Puts the author's page in place of the home page, and readies every other page to be one of its devices. */
export function serveDevPages(app: FastifyInstance): void {
  const page = readFileSync(builtFile('dev/index.html'), 'utf8');
  void app.register(fastifyStatic, { root: fileURLToPath(builtFile('dev/')), prefix: '/dev/', decorateReply: false });

  app.addHook('onRequest', (request, reply, done) => {
    // A browser shares cookies between ports, so these belong to the author's real server.
    delete request.headers.cookie;
    if (request.routeOptions.url !== '/') done();
    else void reply.type('text/html; charset=utf-8').header('cache-control', 'no-cache').send(page);
  });
  app.addHook('onSend', (_request, reply, payload, done) => {
    reply.removeHeader('set-cookie');
    const isHtml = String(reply.getHeader('content-type')).startsWith('text/html');
    const isClient = isHtml && typeof payload === 'string' && payload !== page;
    done(null, isClient ? payload.replace('<title>', `${DEVICE_SCRIPT}<title>`) : payload);
  });
}
