import { Agent, request } from 'node:http';
import { text } from 'node:stream/consumers';
import type { Route } from './table.ts';

const agent = new Agent({ keepAlive: true });

/** Unlike `fetch`, this can choose its own address. Rejects unless the request succeeds. */
export function post<Reply>({ port, from }: Route, path: string, body: object): Promise<Reply> {
  return new Promise((resolve, reject) => {
    const headers = { 'content-type': 'application/json' };
    request({ agent, host: '127.0.0.1', port, localAddress: from, path, method: 'POST', headers }, (response) => {
      const { statusCode = 0 } = response;
      text(response)
        .then((reply) => {
          if (statusCode >= 300) throw new Error(`${path} answered ${statusCode}: ${reply}`);
          resolve(JSON.parse(reply));
        })
        .catch(reject);
    })
      .on('error', reject)
      .end(JSON.stringify(body));
  });
}

/** So that they do not count towards the memory of the rooms that they made. */
export const closeHttpConnections = () => agent.destroy();
