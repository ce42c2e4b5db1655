import { generateKeyPairSync } from 'node:crypto';
import type { Store } from '../store/store.ts';

interface Keys {
  publicKey: string;
  privateKey: string;
}

/** Begins a point that is given as both its coordinates. */
const UNCOMPRESSED = Buffer.of(4);

function makeKeys(): Keys {
  const {
    x = '',
    y = '',
    d = '',
  } = generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey.export({ format: 'jwk' });
  const point = Buffer.concat([UNCOMPRESSED, Buffer.from(x, 'base64url'), Buffer.from(y, 'base64url')]);
  return { publicKey: point.toString('base64url'), privateKey: d };
}

/** The pair that this server signs with. It is read each time, since an import may replace it. */
export const keysIn = async (store: Pick<Store, 'value'>) =>
  JSON.parse(await store.value('push-keys', () => JSON.stringify(makeKeys()))) as Keys;

const PUBLIC_NAME = /\.(?!(localhost|local|lan|home|internal|arpa|invalid|test|example)$)[a-z][a-z\d-]+$/;
const NO_CONTACT = 'mailto:parlour@example.com';

/** Whom a push service may contact: the first of these sites with a public name, since Apple refuses any other. */
export function subjectFor(...sites: (string | undefined)[]): string {
  const host = sites.map((site) => URL.parse(site ?? '')?.hostname ?? '').find((name) => PUBLIC_NAME.test(name));
  return host ? `https://${host}` : NO_CONTACT;
}

/** A JWT lasts twelve hours, and Apple asks not to be sent a new one more than once an hour. */
const REUSE_MS = 6 * 60 * 60 * 1000;
/** Clients name the service and the site, so there could be any number. */
const MOST_KEPT = 1000;

/** Gives a function that signs for a push service, and reuses what it has signed. */
export function createSigner() {
  const signed = new Map<string, { at: number; authorization: string }>();

  return async (audience: string, subject: string, { publicKey, privateKey }: Keys): Promise<string> => {
    const { getVapidHeaders } = await import('web-push');
    const name = `${audience} ${subject} ${publicKey}`;
    const known = signed.get(name);
    // By the system's date, as the JWT's expiry is. If that has gone back, the expiry may be too far ahead.
    const at = Date.now();
    if (known && at >= known.at && at < known.at + REUSE_MS) return known.authorization;
    const authorization = getVapidHeaders(audience, subject, publicKey, privateKey, 'aes128gcm').Authorization;
    if (signed.size >= MOST_KEPT) signed.clear();
    signed.set(name, { at, authorization });
    return authorization;
  };
}
