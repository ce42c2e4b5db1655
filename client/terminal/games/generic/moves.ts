import type { PluginId } from '../../../../shared/games/catalog.ts';
import { asTyped, formOf, valueIn, type FormField } from '../../../../shared/games/form.ts';
import type { Move } from '../../../../shared/games/index.ts';
import { labelOf, type Names } from '../../../../shared/games/labels.ts';
import type { PluginInfo } from '../../../../shared/games/plugin.ts';
import type { Reading } from '../../questions.ts';
import { sanitise } from '../../sanitise.ts';
import { plainAnswer } from '../../wording.ts';
import type { Scene } from '../terminal-game.ts';

type Offer = Move<PluginId>;

export const namesIn = ({ name, room }: Scene): Names => ({ name, seats: room.seats.length, say: (text) => text });

const formFor = (info: PluginInfo, offer: Offer) => formOf(info.moveSchemas[offer.type], offer);

function blankOf({ title, kind, choices }: FormField): string {
  if (kind === 'choice') return choices.map(asTyped).join('|');
  return kind === 'switch' ? `${title.toUpperCase()}:yes|no` : title.toUpperCase();
}

const usageOf = (number: number, form: FormField[]) => `${number} ${form.map(blankOf).join(', ')}`;

/** `command` is what has to be typed before a number. */
export function listMoves(info: PluginInfo, offers: Offer[], scene: Scene, command = ''): string[] {
  return offers.map((offer, place) => {
    const form = formFor(info, offer);
    const how = form.length > 0 ? ` (type ${command}${usageOf(place + 1, form)})` : '';
    const number = String(place + 1).padStart(String(offers.length).length);
    return sanitise(`  ${command}${number}. ${labelOf(offer, info.moveLabels, namesIn(scene))}${how}`);
  });
}

/** The last field takes the rest of the line, commas and all. */
function fillIn(offer: Offer, form: FormField[], typed: string): Offer {
  const parts = typed.split(',');
  const texts = [...parts.slice(0, form.length - 1), parts.slice(form.length - 1).join(',')];
  return { ...Object.fromEntries(form.map((field, at) => [field.name, valueIn(field, texts[at] ?? '')])), ...offer };
}

/** A move by its number or its label. */
export function readMove(info: PluginInfo, offers: Offer[], line: string, scene: Scene): Reading<Offer> {
  const [, number = '', rest = ''] = /^(\d+)\.?(?:\s+(.*))?$/.exec(line.trim()) ?? [];
  const bare = (text: string) => plainAnswer(text).replaceAll(':', '');
  const labels = offers.map((offer) => bare(labelOf(offer, info.moveLabels, namesIn(scene))));
  const place = number ? Number(number) - 1 : labels.indexOf(bare(line));
  const offer = offers[place];
  if (!offer) return { complaint: offers.length > 1 ? `Type a number from 1 to ${offers.length}.` : 'Type 1.' };
  const form = formFor(info, offer);
  if (form.length === 0) return rest ? { complaint: 'Type the number alone.' } : { value: offer };
  if (!rest && form.some(({ isRequired }) => isRequired)) return { complaint: `Type ${usageOf(place + 1, form)}.` };
  return { value: fillIn(offer, form, rest) };
}

/** What this keyboard may play though nobody waits for it: its first seat's extra moves, a watcher's, and the host's. */
export function optionalMoves({ match, mine, isHost }: Scene): Offer[] {
  const extra = match.extraMoves?.find(({ seat }) => seat === mine[0]);
  return [...(extra?.moves ?? []), ...(match.audienceMoves ?? []), ...((isHost && match.hostMoves) || [])];
}
