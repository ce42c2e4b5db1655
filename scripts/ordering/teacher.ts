import { EMPTY_BOARD, openColumns, play, winsAtOnce } from '../../server/games/connect-four/solver/position.ts';
import { pick, type Draw } from '../../server/games/connect-four/strategy/draws.ts';

/** What assembly/training.ts exports. */
interface Core {
  memory: WebAssembly.Memory;
  weights(): number;
  sampleProofs(mover: bigint, filled: bigint, bar: number, budget: number, mostWork: number): number;
  lessonFrom(index: number): number;
}

const SEARCH_BUDGET = 60_000;
const LONGEST_PROOF = 8000;
const PROOFS_PER_SEARCH = 200;
const BLOCK_WORDS = 1 << 24;

/** Makes lessons by searching random openings, and then trying every move at some of the places where a move proved a bound. */
export class Teacher {
  readonly #core: Core;
  #block = new Uint16Array(0);

  constructor(wasm: Uint8Array, weights: Uint8Array) {
    this.#core = new WebAssembly.Instance(new WebAssembly.Module(new Uint8Array(wasm))).exports as unknown as Core;
    new Uint8Array(this.#core.memory.buffer).set(weights, this.#core.weights());
  }

  /** Each is laid out as `lessonFrom` in assembly/training.ts says. */
  lessons(count: number, draw: Draw): Uint16Array[] {
    const lessons: Uint16Array[] = [];
    while (lessons.length < count) {
      const { mover, filled } = randomOpening(draw);
      const bar = Math.floor(14 * (draw() + draw())) - 14;
      const proofs = this.#core.sampleProofs(mover, filled, bar, SEARCH_BUDGET, LONGEST_PROOF);
      for (let index = 0; index < proofs; index++) {
        const address = draw() * proofs < PROOFS_PER_SEARCH ? this.#core.lessonFrom(index) : 0;
        if (address) lessons.push(this.#copy(address));
      }
    }
    return lessons;
  }

  #copy(address: number): Uint16Array {
    const { buffer } = this.#core.memory;
    const length = new DataView(buffer).getUint16(address, true);
    if (this.#block.length < length) this.#block = new Uint16Array(BLOCK_WORDS);
    const lesson = this.#block.subarray(0, length);
    lesson.set(new Uint16Array(buffer, address + 2, length));
    this.#block = this.#block.subarray(length);
    return lesson;
  }
}

function randomOpening(draw: Draw) {
  let position = EMPTY_BOARD;
  for (let plies = 5 + Math.floor(10 * draw()); plies > 0; plies--) {
    const column = pick(openColumns(position), draw);
    if (!winsAtOnce(position, column)) position = play(position, column);
  }
  return position;
}
