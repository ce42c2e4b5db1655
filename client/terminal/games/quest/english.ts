import { english } from '../../../../shared/text/english.ts';
import battle from '../../../../shared/games/quest/battle.messages.ts';
import type { Say } from '../../../../shared/games/quest/prose.ts';
import recap from '../../../../shared/games/quest/recap.messages.ts';
import story from '../../../../shared/games/quest/story.messages.ts';

const messages = { ...story, ...battle, ...recap };

export const say: Say = (key, values) => english(messages[key], values);
