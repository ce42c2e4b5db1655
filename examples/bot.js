// Joins a room and plays random moves, short of phrases and drawings: node examples/bot.js http://localhost:3000/r/CODE
import { randomInt, randomUUID } from 'node:crypto';
import { io } from 'socket.io-client';

const [server, code] = process.argv[2].split('/r/');
const response = await fetch(`${server}/api/rooms/${code}/members`, {
  method: 'POST',
  headers: { 'content-type': 'application/json' },
  body: JSON.stringify({ name: 'Randy' }),
});
const { member, token, error } = await response.json();
if (error) throw new Error(error.message);

const socket = io(server, { auth: { code, token } });
socket.on('room', ({ seats, match }) => {
  if (match?.outcome) {
    console.log(match.outcome.winners.some((seat) => seats[seat].member === member) ? 'I won!' : 'Well played.');
    return socket.close();
  }
  const turn = match?.waiting.find(({ seat }) => seats[seat].member === member);
  if (!turn) return;
  // The room comes again after a reconnection, so a lost move is made anew. A second one for a decision is refused.
  const moves = turn.moves.filter(({ type }) => type !== 'write' && type !== 'draw');
  const offer = moves[randomInt(moves.length)];
  const move = offer.type === 'answer' ? { ...offer, text: `${2 + randomInt(98)} geese` } : offer;
  const intent = { id: randomUUID(), type: 'move', decision: match.decision, seat: turn.seat, move };
  socket.emit('intent', intent, (answer) => answer.ok || console.error(answer.error.message));
});
