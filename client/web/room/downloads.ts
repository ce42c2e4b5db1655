import { t } from '@lingui/core/macro';
import type { GameId } from '../../../shared/games/catalog.ts';
import type { Membership } from '../../../shared/protocol/routes.ts';
import { download } from '../device/download.ts';
import { api } from '../network/server.ts';
import { showNews, showProblem } from '../ui/notices.tsx';
import { messageOf } from '../ui/problem.tsx';

const TYPES = { txt: 'text/plain', csv: 'text/csv' };

async function downloadText(text: Promise<string>, stem: string, extension: keyof typeof TYPES): Promise<void> {
  try {
    const file = new Blob([await text], { type: `${TYPES[extension]};charset=utf-8` });
    showNews(t`Saved as ${{ file: download(file, stem, extension) }}`);
  } catch (error) {
    showProblem(messageOf(error));
  }
}

/** `played` is the index of a tournament's game, if not the match at this member's table. */
export const downloadSave = (membership: Membership, game: GameId, played?: number) =>
  downloadText(api.save(membership, played), game, 'txt');

export const downloadResults = (membership: Membership) => downloadText(api.results(membership), 'tournament', 'csv');
