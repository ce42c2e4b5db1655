const [INK, CREAM] = ['var(--art-ink)', 'var(--art-cream)'];
const RING = 'M50 27a23 23 0 10.1 0z';
const CROWN = 'M33 62l-3-22 12 9 8-14 8 14 12-9-3 22z';

/** By character, a disc's colour and the mark that tells it from the others without colour. */
const discs = new Map(
  [
    ['⚫●⬤⛂', '#241a1c', RING],
    ['⚪○◯⛀', CREAM, RING],
    ['⛃', '#241a1c', CROWN],
    ['⛁', CREAM, CROWN],
    ['🔴', 'var(--art-red)', RING],
    ['🟡', 'var(--art-gold)', 'M50 29l21 21-21 21-21-21z'],
    ['🔵', 'var(--art-blue)', 'M34 34h32v32H34z'],
    ['🟢', 'var(--art-green)', 'M50 30l20 34H30z'],
    ['🟠', '#ee8a35', 'M50 31v38M31 50h38'],
    ['🟣', 'var(--art-plum)', 'M36 36l28 28M64 36L36 64'],
    ['🟤', 'var(--art-wood)', 'M32 42h36M32 58h36'],
  ].flatMap(([characters = '', fill, mark]) => [...characters].map((each) => [each, { fill, mark }] as const)),
);

const strokes = new Map(
  Object.entries({
    X: { path: 'M29 29l42 42M71 29L29 71', colour: CREAM },
    O: { path: 'M50 25a25 25 0 10.1 0z', colour: 'var(--art-gold)' },
  }),
);

const [WHITE_CHESSMEN, BLACK_CHESSMEN] = ['♔♕♖♗♘♙', '♚♛♜♝♞♟'];
/** Asks for a character's plain form, where a phone would draw an emoji. */
const AS_TEXT = '\ufe0e';

/** A piece in a square of 100 units. Discs, chessmen, X and O are drawn, and anything else is written. */
export function PieceShape({ piece }: { piece: string }) {
  const bare = piece.replace(/\u200d.|\p{M}/gu, '');
  const [disc, stroke] = [discs.get(bare), strokes.get(bare)];
  if (disc) {
    const isDark = disc.fill === '#241a1c';
    return (
      <g class="art" stroke-width="3">
        <circle cx="50" cy="53" r="39" fill="#000" stroke="none" opacity="0.3" />
        <circle cx="50" cy="49" r="38" fill={disc.fill} />
        <path
          d={disc.mark}
          transform="translate(0 -1)"
          fill="none"
          stroke={isDark ? CREAM : INK}
          opacity={disc.mark === CROWN ? 1 : 0.3}
        />
      </g>
    );
  }
  if (stroke) {
    return (
      <g class="art" fill="none">
        <path d={stroke.path} stroke-width="18" />
        <path d={stroke.path} stroke-width="12" stroke={stroke.colour} />
      </g>
    );
  }
  const chessman = bare.length === 1 ? (WHITE_CHESSMEN + BLACK_CHESSMEN).indexOf(bare) : -1;
  if (chessman >= 0) {
    // Fonts leave White's pieces hollow, so both sides get Black's shapes.
    const isWhite = chessman < WHITE_CHESSMEN.length;
    return (
      <text
        class="art"
        x="50"
        y="82"
        font-size="94"
        text-anchor="middle"
        fill={isWhite ? '#fff' : '#241a1c'}
        stroke-width={isWhite ? 6 : 1}
        paint-order="stroke"
      >
        {`${BLACK_CHESSMEN[chessman % BLACK_CHESSMEN.length]}${AS_TEXT}`}
      </text>
    );
  }
  const size = Math.min(62, 125 / Math.max([...bare].length, 1));
  return (
    <text x="50" y={50 + size * 0.35} font-size={size} font-weight="700" text-anchor="middle" fill="currentColor">
      {piece}
    </text>
  );
}

export const Piece = ({ piece }: { piece: string }) => (
  <svg class="kit-piece" viewBox="0 0 100 100" aria-hidden="true">
    <PieceShape piece={piece} />
  </svg>
);
