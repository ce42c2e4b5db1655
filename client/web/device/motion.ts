export const isStill = () => matchMedia('(prefers-reduced-motion: reduce)').matches;
