import { complain } from '../../../shared/protocol/errors.ts';
import type { IntentBody } from '../../../shared/protocol/intents.ts';
import type { Membership } from '../../../shared/protocol/routes.ts';
import { connect } from '../../connection/connection.ts';
import { serverAddress } from './server.ts';

const TIMEOUT_MS = 15_000;

/** Sends intents in turn as a member whose room is not open on this page. Rejects with the first `Refusal`. */
export async function sendAs(membership: Membership, intents: IntentBody[]): Promise<void> {
  const connection = connect(serverAddress, membership, { room() {}, ended() {} });
  const timeout = setTimeout(() => connection.close(), TIMEOUT_MS);
  try {
    for (const intent of intents) {
      const answer = await connection.send(intent);
      if (!answer.ok) complain(answer.error.code, answer.error);
    }
  } finally {
    clearTimeout(timeout);
    connection.close();
  }
}
