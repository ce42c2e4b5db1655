import { createECDH, createPublicKey, randomBytes, verify, type ECDH } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import { createRequire } from 'node:module';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import type { PushMessage, Subscription } from '../../shared/protocol/push.ts';
import { eventually } from './eventually.ts';

const { decrypt } = createRequire(import.meta.url)('http_ece') as {
  decrypt(body: Buffer, params: { version: string; privateKey: ECDH; authSecret: Buffer }): Buffer;
};

const bytes = (text: string) => Buffer.from(text, 'base64url');

/** The signer's key and claims. Throws unless the signature is good. */
function readVapid(authorization = '') {
  const [, header, claims, signature, key] = /^vapid t=(.+)\.(.+)\.(.+), k=(.+)$/.exec(authorization)!;
  const [x, y] = [bytes(key).toString('base64url', 1, 33), bytes(key).toString('base64url', 33)];
  const signer = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  if (
    !verify('sha256', Buffer.from(`${header}.${claims}`), { key: signer, dsaEncoding: 'ieee-p1363' }, bytes(signature))
  )
    throw new Error('A push has a bad signature.');
  return { key, ...(JSON.parse(bytes(claims).toString()) as { aud: string; sub: string }) };
}

interface Push {
  message: PushMessage;
  headers: IncomingHttpHeaders;
  vapid: ReturnType<typeof readVapid>;
}

export type PushService = Awaited<ReturnType<typeof startPushService>>;

/** A push service on loopback, which checks and decrypts what it is sent. */
export async function startPushService() {
  const inboxes = new Map<string, (headers: IncomingHttpHeaders, body: Buffer, response: ServerResponse) => void>();
  const server = createServer(async (request, response) =>
    inboxes.get(request.url!)!(request.headers, await buffer(request), response),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  /** One browser's subscription, and what has come for it. */
  function subscribe(answer: (response: ServerResponse) => unknown = (response) => response.writeHead(201).end()) {
    const [privateKey, authSecret, path] = [createECDH('prime256v1'), randomBytes(16), `/secret-${inboxes.size}`];
    const keys = { p256dh: privateKey.generateKeys('base64url'), auth: authSecret.toString('base64url') };
    const subscription: Subscription = { endpoint: url + path, keys };
    const pushes: Push[] = [];
    inboxes.set(path, (headers, body, response) => {
      const message = JSON.parse(decrypt(body, { version: 'aes128gcm', privateKey, authSecret }).toString());
      pushes.push({ message, headers, vapid: readVapid(headers.authorization) });
      answer(response);
    });
    /** Waits until `count` have come, and gives the latest. */
    const received = (count: number) => eventually(() => pushes.length >= count).then(() => pushes.at(-1)!);
    return { subscription, pushes, received };
  }

  return { url, subscribe, stop: () => void server.close().closeAllConnections() };
}
