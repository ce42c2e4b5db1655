import { Refusal, complain } from '../../shared/protocol/errors.ts';
import { commandIn } from './commands/index.ts';
import { sanitise } from './sanitise.ts';
import { nextStep } from './room-news.ts';
import { myTurn, requestForMe } from './scene.ts';
import type { Session } from './session.ts';
import { nextInTournament } from './tournament-news.ts';
import { plainAnswer } from './wording.ts';

const replies = new Map([
  ['yes', true],
  ['y', true],
  ['no', false],
  ['n', false],
]);

/** Nothing more will happen in the match until someone at this keyboard acts. */
function isSettled({ scene }: Session): boolean {
  return scene !== undefined && (scene.match.outcome !== null || myTurn(scene) !== undefined);
}

function isFinished({ scene }: Session): boolean {
  return Boolean(scene?.local && scene.match.outcome && !scene.manifest.takebacks);
}

function whyNotNow({ room, scene, backend, tournament }: Session): string {
  if (tournament && scene?.match.outcome !== null) return nextInTournament(tournament, room, backend.member).join(' ');
  if (!scene) return ['No match has started.', ...nextStep(room, backend.member)].join(' ');
  if (scene.match.outcome) return 'The match is over. Type help for the commands, or quit.';
  if (scene.mine.length === 0) return 'You are watching this match. Type say TEXT to chat.';
  return 'It is not your turn. Type say TEXT to chat, or help.';
}

async function answer(session: Session, line: string): Promise<void> {
  const text = plainAnswer(line);
  const accept = replies.get(text);
  const isReply = ({ scene } = session) => accept !== undefined && scene && requestForMe(scene);
  // A script's answers wait their turn. A person's in a room do not, since the question may be another by then.
  if (!session.terminal.interactive || !session.backend.server) {
    await session.until(() => isSettled(session) || session.scene?.mine.length === 0 || Boolean(isReply()));
  }

  const { scene, game } = session;
  if (scene && accept !== undefined && isReply()) {
    return session.send({ type: 'answer', decision: scene.match.decision, accept });
  }
  const turn = scene && myTurn(scene);
  if (!turn) return session.note([whyNotNow(session)]);
  const reading = game.read(text, turn, scene, line);
  if ('complaint' in reading) return session.say([sanitise(reading.complaint), ...game.ask(turn, scene)]);
  await session.send({ type: 'move', decision: scene.match.decision, seat: turn.seat, move: reading.value });
}

/** "Look at the moon" is a phrase, where the game asks for one. */
function isFreeText(line: string, { scene, game }: Session): boolean {
  const turn = scene && myTurn(scene);
  return Boolean(turn && game.takesText?.(turn)) && /^\s*[^\s/]+\s+\S/.test(line);
}

/** Whether to read on. A refusal is explained and changes nothing. */
async function obey(session: Session, line: string): Promise<boolean> {
  const command = isFreeText(line, session) ? undefined : commandIn(line, session);
  try {
    if (command) await command.run();
    else await answer(session, line);
    return !command?.ends;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    session.terminal.aside([sanitise(error.message)]);
    return true;
  }
}

async function readLines(session: Session): Promise<void> {
  const { terminal, backend } = session;
  for (let going = true; going;) {
    // Each line of a script meets the same position however fast the bots are, so its transcript is always the same.
    if (!backend.server && !terminal.interactive) await session.until(() => isSettled(session));
    if (isFinished(session)) return;
    const line = await terminal.nextLine();
    going = line !== undefined && (await obey(session, line));
  }
}

/** Plays from the terminal's lines until they end, the person quits, or the room does. */
export async function converse(session: Session): Promise<void> {
  const dismissed = session.ended.then(({ code, message }) => complain(code, message));
  try {
    await Promise.race([readLines(session), session.until(() => isFinished(session)), dismissed]);
  } finally {
    session.close();
  }
}
