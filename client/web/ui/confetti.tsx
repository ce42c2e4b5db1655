import './confetti.css';

const colours = ['red', 'gold', 'teal', 'pink', 'blue'];

/** Scattered by arithmetic, so that it stays the same from one render to the next. */
export const confetti = (
  <div class="confetti" aria-hidden="true">
    {Array.from({ length: 30 }, (_, piece) => (
      <i
        key={piece}
        style={{
          left: `${(piece * 37) % 100}%`,
          background: `var(--art-${colours[piece % colours.length]})`,
          animationDelay: `${(piece * 173) % 700}ms`,
          animationDuration: `${1500 + ((piece * 311) % 900)}ms`,
        }}
      />
    ))}
  </div>
);
