import type { View } from '../../../shared/games/index.ts';
import type { Chapter, Deed, Verdict } from '../../../shared/games/quest/schemas.ts';
import type { Votes } from '../../../shared/games/quest/votes.ts';
import { situationOf } from './adventure.ts';
import { sceneOf, type State } from './state.ts';
import { countVotes, lastVotes, openVotes, seatsFromLead } from './vote.ts';

function journalOf(deeds: Deed[]): Chapter[] {
  const chapters: Chapter[] = [];
  for (const { against, dealt, ...deed } of deeds) {
    if (!against) {
      chapters.push(deed);
      continue;
    }
    const soFar = chapters.at(-1)?.scene === deed.scene ? chapters.pop() : undefined;
    chapters.push({
      ...deed,
      rounds: (soFar?.rounds ?? 0) + 1,
      dealt: (soFar?.dealt ?? 0) + (dealt ?? 0),
      hurt: (soFar?.hurt ?? 0) + (deed.hurt ?? 0),
    });
  }
  return chapters;
}

/** `question` counts the questions before the one that `deed` answered. */
export function verdictOn(deed: Deed, votes: Votes, question: number): Verdict {
  const tiebreak = countVotes(votes, question)?.tiebreak;
  return { deed, ...votes, ...(tiebreak !== undefined && { tiebreak }) };
}

export function view(state: State): View<'quest'> {
  const { hero, adventure, deeds, ballots, out } = state;
  const scene = sceneOf(state);
  const lastDeed = deeds.at(-1);
  return {
    ...situationOf(scene === 'retreat' ? { ...adventure, scene, foe: null } : adventure),
    hero,
    ...openVotes(state),
    lead: seatsFromLead(ballots.length, deeds.length).find((seat) => !out.includes(seat)) ?? 0,
    last: lastDeed && scene !== 'retreat' ? verdictOn(lastDeed, lastVotes(state), deeds.length - 1) : null,
    journal: journalOf(deeds),
  };
}
