import { t } from '@lingui/core/macro';
import type { GameId } from '../../../shared/games/catalogue.ts';
import { Refusal } from '../../../shared/protocol/errors.ts';
import type { Membership } from '../../../shared/protocol/routes.ts';
import { download } from '../device/download.ts';
import { api } from '../network/server.ts';
import { showNews, showProblem } from '../ui/notices.tsx';
import { messageOf } from '../ui/problem.tsx';
import type { RoomView } from './room-context.ts';

const TYPES = { txt: 'text/plain', csv: 'text/csv' };

async function downloadFile(file: Promise<Blob>, stem: string, extension: string): Promise<void> {
  try {
    showNews(t`Saved as ${{ file: download(await file, stem, extension) }}`);
  } catch (error) {
    showProblem(messageOf(error));
  }
}

export function downloadText(text: Promise<string>, stem: string, extension: keyof typeof TYPES): Promise<void> {
  const file = text.then((contents) => new Blob([contents], { type: `${TYPES[extension]};charset=utf-8` }));
  return downloadFile(file, stem, extension);
}

const lacksAttachments = (error: unknown) => error instanceof Refusal && error.problem.key === 'save-lacks-attachments';

/** `played` is the index of a tournament's game, if not the match at this member's table. */
export async function downloadSave({ membership, show }: RoomView, game: GameId, played?: number): Promise<void> {
  const text = api.save(membership, played);
  if (await text.then(() => false, lacksAttachments)) show({ name: 'download-instead' });
  else await downloadText(text, game, 'txt');
}

export const downloadResults = (membership: Membership) => downloadText(api.results(membership), 'tournament', 'csv');

/** Years of drawings take a while, and a second tap must not fetch them again. */
let fetching: Promise<void> | undefined;

export function downloadHistory(membership: Membership): Promise<void> {
  showNews(t`Preparing the download…`);
  fetching ??= downloadFile(api.historyZip(membership), 'parlour-history', 'zip').finally(() => (fetching = undefined));
  return fetching;
}
