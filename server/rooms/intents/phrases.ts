import { limits } from '../../../shared/limits.ts';
import { phraseOfLength, skeleton } from '../../../shared/text/names.ts';
import { refuseLongList } from '../../../shared/text/phrase-list.ts';
import { reasonIn, refuse } from '../../../shared/text/refuse.ts';
import { requireGame } from '../../engine/game.ts';
import { quote } from '../../engine/saves/save-format.ts';
import { requireOwner, requireTrustedHost } from '../model/members.ts';
import type { Handlers } from './handler.ts';

function requireWithinLimits(list: string[]): void {
  if (list.length > limits.ownPhrases || list.join('').length > limits.ownPhraseCharacters) refuseLongList();
}

function tidied(given: string[], most: number): string[] {
  const schema = phraseOfLength(most);
  return given.flatMap((text) => {
    const { data, error } = schema.safeParse(text);
    const key = error && reasonIn(error).key;
    if (!error || key === 'phrase-empty') return data ?? [];
    return key === 'phrase-too-long'
      ? refuse('invalid', 'listed-phrase-too-long', { text: quote(text), most })
      : refuse('invalid', 'listed-phrase-unfit', { text: quote(text) });
  });
}

function withoutRepeats(list: string[]): string[] {
  const seen = new Set<string>();
  return list.filter((text) => seen.size < seen.add(skeleton(text)).size);
}

export const phrases: Handlers<'set-phrases'> = {
  'set-phrases'(room, sender, intent, { games }) {
    const game = requireGame(games, intent.game);
    const { [game.id]: kept, ...others } = room.phrases;
    const earlier = (intent.add && kept?.list) || [];
    // A stand-in cannot read the list, so one who replaced it would lose it for good.
    (kept && !intent.add ? requireOwner : requireTrustedHost)(room, sender);
    const { maxLength } = game.phrases ?? refuse('illegal', 'takes-no-phrases', { game });
    requireWithinLimits(intent.phrases);
    const list = withoutRepeats([...earlier, ...tidied(intent.phrases, maxLength)]);
    requireWithinLimits(list);
    const only = intent.only ?? (!!intent.add && !!kept?.only);
    return { ...room, phrases: list.length > 0 ? { ...others, [game.id]: { list, only } } : others };
  },
};
