import type { Secrets, View } from '../../../shared/games/wolves-at-the-door/schemas.ts';
import { endingOf, patienceLeft } from './ending.ts';
import { mayGuess } from './guesses.ts';
import { choiceOf, lastChoice } from './phases.ts';
import { roleCounts } from './roles.ts';
import { isWolf, living, livingWolves, roleOf, type State } from './state.ts';

function publicView(state: State): View {
  const { phase, round, alive, roles, answers, story } = state;
  const shown: View = {
    phase,
    round,
    alive,
    dealt: roleCounts(roles.length),
    roles: roles.map((role, seat) => (alive[seat] && phase !== 'over' ? null : role)),
    answered: answers.filter((answer) => answer !== null).length,
    story,
    patience: patienceLeft(state),
  };
  if (phase === 'roles') shown.ready = living(state).filter((seat) => answers[seat] === 'ready');
  if (phase === 'day') shown.votes = answers.map((answer) => (answer === 'ready' ? null : answer));
  if (phase === 'over') shown.ending = endingOf(state);
  return shown;
}

function secretsOf(state: State, seat: number): Secrets {
  const tonight = (each: number) => (state.phase === 'night' ? choiceOf(state, each) : undefined);
  const choice = state.phase === 'night' && state.answers[seat] === 'abstain' ? 'abstain' : tonight(seat);
  switch (roleOf(state, seat)) {
    case 'wolf': {
      const others = livingWolves(state).filter((each) => each !== seat);
      return { choice, pack: others.map((each) => ({ seat: each, choice: tonight(each) })) };
    }
    case 'seer': {
      const seen = new Set(state.nights.flatMap(({ choices }) => choices[seat] ?? []));
      return { choice, visions: [...seen].map((each) => ({ seat: each, isWolf: isWolf(state, each) })) };
    }
    case 'healer':
      return { choice, healed: lastChoice(state, seat) };
    case 'villager':
      return { choice };
  }
}

export function view(state: State, seat: number | null): View {
  const shown = publicView(state);
  if (seat === null) return shown;
  shown.role = roleOf(state, seat);
  if (state.phase === 'over') return shown;
  if (state.alive[seat]) shown.secrets = secretsOf(state, seat);
  if (mayGuess(state, seat) && state.suspects[seat]?.length) shown.suspects = state.suspects[seat];
  return shown;
}
