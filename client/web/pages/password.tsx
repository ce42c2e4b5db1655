import { t } from '@lingui/core/macro';
import { signal } from '@preact/signals';
import { Refusal } from '../../../shared/protocol/errors.ts';
import type { Membership } from '../../../shared/protocol/routes.ts';
import { deviceStorage } from '../device/storage.ts';
import { Loaded, onDemand } from '../ui/on-demand.tsx';
import type { PasswordQuestion } from './password-dialog.tsx';

const dialog = onDemand(() => import('./password-dialog.tsx'), 'panels');
const question = signal<PasswordQuestion>();

type Create = (password: string | undefined) => Promise<Membership>;

const ask = (create: Create, refusal: Refusal) =>
  new Promise<Membership>((resolve, reject) => {
    question.value = {
      async onPassword(password) {
        const membership = await create(password);
        deviceStorage.write('password', password);
        resolve(membership);
      },
      onClose: () => reject(refusal),
    };
  }).finally(() => (question.value = undefined));

/** Makes a room with the password that this device remembers, and asks for one if the server wants another. */
export async function withPassword(create: Create): Promise<Membership> {
  try {
    return await create(deviceStorage.read('password') as string | undefined);
  } catch (error) {
    if (!(error instanceof Refusal) || error.code !== 'unauthorized') throw error;
    deviceStorage.write('password');
    return ask(create, new Refusal('unauthorized', t`Making a room on this server needs its password.`));
  }
}

export function PasswordPrompt() {
  const asked = question.value;
  return asked ? <Loaded code={dialog}>{({ PasswordDialog }) => <PasswordDialog {...asked} />}</Loaded> : null;
}
