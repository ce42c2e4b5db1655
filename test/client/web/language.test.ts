import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import { expect, it } from 'vitest';
import { chooseLanguage, voiceTags } from '../../../client/web/language/choose.ts';

it('leaves what looks like an escape in a name as it was typed', () => {
  i18n.loadAndActivate({ locale: 'en', messages: {} });
  const name = String.raw`\x41\u0042`;
  expect(t`${name} wins`).toBe(`${name} wins`);
});

it.each([
  [['pt-PT'], 'pt-BR'],
  [['es-MX', 'en'], 'es'],
  [['zh-CN'], 'zh-Hans'],
  [['', 'nl', 'ES'], 'es'],
  [['en-GB', 'es'], 'en'],
  [['nl'], undefined],
])('answers %j with %s', (wanted, tag) => {
  expect(chooseLanguage(wanted, ['en', 'es', 'pt-BR', 'zh-Hans'])).toBe(tag);
});

it.each([
  ['zh-Hans', ['zh-TW', 'zh-HK', 'zh-CN'], 'zh-CN'],
  ['zh-Hans', ['zh-TW', 'zh-SG'], 'zh-SG'],
  ['zh-Hans', ['zh-TW'], 'zh-TW'],
  ['zh-HK', ['zh-Hans', 'zh-Hant'], 'zh-Hant'],
  ['pt-BR', ['pt-PT', 'pt'], 'pt'],
  ['pt-AO', ['pt-PT', 'pt'], 'pt'],
  ['pt-BR', ['pt', 'pt-BR'], 'pt-BR'],
  ['en', ['en-AU', 'not a tag', 'en-US'], 'en-US'],
])('finds the nearest to %s among %j', (wanted, offered, nearest) => {
  expect(chooseLanguage([wanted], offered)).toBe(nearest);
});

it('hands speech only valid tags, however Android writes them', () => {
  const listed = ['en_GB', 'zh-HK-#Hant', 'zh_CN_#Hans', 'sr__#Latn', '', 'no tag'];
  expect(voiceTags(listed)).toEqual(['en-GB', 'zh-HK', 'zh-CN', 'sr']);
});
