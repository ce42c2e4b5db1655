import type { SavedPlayer } from './routes.ts';
import type { Player } from './room.ts';

const plain = (name: string) => name.normalize('NFKC').toLowerCase();

interface Candidates {
  /** In seat order, and as many as the file has. */
  seated: Player[];
  /** They take a place only if the file names them. */
  waiting: Player[];
  /** Whether bots go where the file has its bots. */
  bots: boolean;
}

/** Who takes each place of a save file: those whom it names, and then the others in seat order. */
export function placePlayers(saved: SavedPlayer[] | null, { seated, waiting, bots }: Candidates): Player[] {
  if (!saved) return seated;
  const free = [...seated, ...waiting.filter(({ stoodUp }) => !stoodUp)];
  const botsFit = bots && saved.filter((place) => 'bot' in place).length === seated.filter(({ bot }) => bot).length;

  function take(fits: (player: Player) => boolean): Player[] {
    const place = free.findIndex(fits);
    return place < 0 ? [] : free.splice(place, 1);
  }

  const named = saved.map((place) =>
    take(({ name, bot }) => ('bot' in place ? botsFit && !!bot : !bot && plain(name) === plain(place.name))),
  );
  return named.flatMap((found) => (found.length > 0 ? found : take(() => true)));
}
