import type { Prompt } from '../../../../shared/games/last-laugh/schemas.ts';
import { Jester } from './cover.tsx';
import { wordPrompt } from './wording.ts';

const LONG = 70;

export function Mascot({ laughs }: { laughs?: boolean }) {
  return (
    <svg
      class={`art ll-mascot ${laughs ? 'll-laughs' : ''}`}
      viewBox="-50 -58 100 90"
      aria-hidden="true"
      fill="var(--art-cream)"
      stroke-width="2"
    >
      <Jester />
    </svg>
  );
}

/** The jester says it. */
export function PromptCard({ prompt, laughs }: { prompt: Prompt; laughs?: boolean }) {
  const words = wordPrompt(prompt);
  return (
    <div class="ll-prompt">
      <Mascot laughs={laughs} />
      <h2 class={words.length > LONG ? 'll-long' : ''} dir="auto">
        {words}
      </h2>
    </div>
  );
}
