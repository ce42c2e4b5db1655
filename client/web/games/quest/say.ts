import { i18n } from '@lingui/core';
import type { Say } from '../../../../shared/games/quest/prose.ts';
import { verbatim } from '../../../../shared/text/verbatim.ts';

export const say: Say = (key, values = {}) => i18n._(key, verbatim(values));
