import { t } from '@lingui/core/macro';
import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { Refusal } from '../../../shared/protocol/errors.ts';
import type { Membership } from '../../../shared/protocol/routes.ts';
import { deviceStorage } from '../device/storage.ts';
import { api } from '../network/server.ts';
import { Loaded, onDemand } from '../ui/on-demand.tsx';
import type { PasswordQuestion } from './password-dialog.tsx';

const dialog = onDemand(() => import('./password-dialog.tsx'), 'panels');
const question = signal<PasswordQuestion>();

type Create = (password?: string) => Promise<Membership>;

const ask = (create: Create, refusal: Refusal) =>
  new Promise<Membership>((resolve, reject) => {
    question.value = {
      async onPassword(password) {
        await api.getPermit(password);
        // The password goes along, since the browser may refuse the permit's cookie.
        resolve(await create(password));
      },
      onClose: () => reject(refusal),
    };
  }).finally(() => (question.value = undefined));

const isUnauthorized = (error: unknown) => error instanceof Refusal && error.code === 'unauthorized';

/** Release 2.0 kept the password itself. It stays only until the server has said whether it is right. */
async function exchangeStoredPassword(): Promise<void> {
  const password = deviceStorage.read('password');
  if (typeof password !== 'string') return;
  if (await api.getPermit(password).then(() => true, isUnauthorized)) deviceStorage.write('password');
}

/** Makes a room with this browser's permit, and asks for the password if the server wants a new one. */
export async function withPassword(create: Create): Promise<Membership> {
  await exchangeStoredPassword();
  try {
    return await create();
  } catch (error) {
    if (!isUnauthorized(error)) throw error;
    return ask(create, new Refusal('unauthorized', t`Making a room on this server needs its password.`));
  }
}

export function PasswordPrompt() {
  useEffect(() => void exchangeStoredPassword(), []);
  const asked = question.value;
  return asked ? <Loaded code={dialog}>{({ PasswordDialog }) => <PasswordDialog {...asked} />}</Loaded> : null;
}
