import { complain } from '../../../shared/protocol/errors.ts';
import type { Direction } from '../../../shared/protocol/room.ts';
import { useSaveFile } from '../files.ts';
import { sanitise, isolate } from '../sanitise.ts';
import { introduce, tellMatch } from '../match-news.ts';
import { ballotCast, myTurn } from '../scene.ts';
import type { Session } from '../session.ts';
import { count, plainAnswer } from '../wording.ts';
import { isHost, offerDownload, saveTo, sceneNow, type Command } from './command.ts';
import { findPlayer, pathAfter } from './naming.ts';

const NOTICEABLE_MS = 700;

const REORDER = 'For other places, type end, and then load FILE with NAME, NAME in the order of the seats.';

/** As in `game.txt with Bo, Ann`. Unless all the names are of players here, they are part of the file's name. */
function fileAndOrder({ room }: Session, text: string): { file: string; order?: string[] } {
  const [, file = '', names = ''] = /^(.+) with (.+)$/.exec(text) ?? [];
  const order = names.split(',').map((name) => findPlayer(room, name.trim())?.id);
  return order.every((id) => id !== undefined) ? { file, order } : { file: text };
}

const takeback = (type: Direction, about: string): Command => ({
  usage: type,
  about,
  listed: ({ manifest }) => manifest.takebacks === true,
  run: (session) => session.send({ type, decision: sceneNow(session).match.decision }),
});

const analysis = (command: 'hint' | 'odds', about: string): Command => ({
  usage: command,
  about,
  listed: ({ game }) => game.analysis?.command === command,
  async run(session) {
    const scene = sceneNow(session);
    const { analysis } = session.game;
    if (!analysis) return complain('illegal', `${session.manifest.title} has no hints or odds.`);
    if (analysis.command === 'hint') await session.send({ type: 'hint', decision: scene.match.decision });
    const slow = setTimeout(() => session.terminal.interactive && session.note(['Thinking…']), NOTICEABLE_MS);
    const asked = session.backend.analyse(scene.room.game, analysis.question(scene.match.view));
    const answer = sanitise(await asked.finally(() => clearTimeout(slow)));
    const isLate = analysis.command === 'hint' && session.room.match?.decision !== scene.match.decision;
    if (isLate) complain('stale', 'The game moved on before the hint was ready.');
    session.note(analysis.describe(answer, scene));
  },
});

export const matchCommands: Command[] = [
  takeback('undo', 'take back your last move'),
  takeback('redo', 'play again what was taken back'),
  {
    usage: 'withdraw',
    about: 'take back your request to undo or redo',
    listed: ({ scene }) => scene?.mine.some((seat) => seat === scene.match.request?.seat) === true,
    run: (session) => session.send({ type: 'withdraw', decision: sceneNow(session).match.decision }),
  },
  {
    usage: 'change CHOICE',
    about: 'change your vote while the others make up their minds',
    listed: ({ scene }) => scene !== undefined && ballotCast(scene) !== undefined,
    run(session, choice) {
      const scene = sceneNow(session);
      const turn = ballotCast(scene) ?? complain('illegal', 'You have no vote to change.');
      const reading = session.game.read(plainAnswer(choice), turn, scene);
      if ('complaint' in reading) return complain('invalid', reading.complaint);
      const { decision } = scene.match;
      return session.send({ type: 'move', decision, seat: turn.seat, move: reading.value, replace: true });
    },
  },
  analysis('hint', 'where each move leads with best play'),
  analysis('odds', "each player's chance to win"),
  {
    usage: 'save FILE',
    about: 'write the match to a text file',
    async run(session, file) {
      saveTo(session, pathAfter('save', file), await session.backend.saveFile().catch(offerDownload));
    },
  },
  {
    usage: 'load FILE',
    about: 'carry on from a save file',
    listed: isHost,
    async run(session, rest) {
      const { file, order } = fileAndOrder(session, rest);
      const path = pathAfter('load', file);
      await useSaveFile(
        path,
        (text) => session.backend.resume?.(text) ?? session.send({ type: 'load', text, bots: true, order }),
      );
      session.note([`Loaded ${sanitise(path)}.`, ...(session.backend.server && !order ? [REORDER] : [])]);
    },
  },
  {
    usage: 'look',
    about: 'show the match again',
    run(session) {
      session.note(introduce(sceneNow(session)));
      tellMatch(undefined, sceneNow(session), session);
      session.showClocks();
    },
  },
  {
    usage: 'resign',
    about: 'give up this match',
    run(session) {
      const scene = sceneNow(session);
      const playing = scene.mine.filter((seat) => !scene.match.resigned?.includes(seat));
      const seat = myTurn(scene)?.seat ?? playing[0] ?? complain('forbidden', 'You are not playing in this match.');
      return session.send({ type: 'resign', decision: scene.match.decision, seat });
    },
  },
  {
    usage: 'rematch',
    about: 'play again once the match is over',
    listed: (session) => (session.backend.server ? isHost(session) : session.manifest.takebacks === true),
    run: (session) => session.send({ type: 'rematch', fill: true }),
  },
  {
    usage: 'scores',
    about: 'who has won how often',
    listed: ({ backend, manifest }) => Boolean(backend.server ?? manifest.takebacks),
    run(session) {
      const rows = (session.scoreboard?.standings ?? []).map(
        ({ name, wins, played }) => `  ${isolate(name)}: ${count(wins, 'win')} of ${played}`,
      );
      const more = session.scoreboard?.more;
      if (more) rows.push(`  And ${more} more. Type season to see everyone.`);
      session.note(rows.length > 0 ? ['Scores:', ...rows] : ['No match has been finished yet.']);
    },
  },
];
