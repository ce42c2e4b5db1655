import { i18n, type MessageDescriptor } from '@lingui/core';
import { verbatim } from '../../../shared/text/verbatim.ts';

/** What Lingui's macros call, so that people's text stays as typed in every message. */
export const translator = {
  _: ({ id, values = {}, message }: MessageDescriptor) =>
    i18n._(id, verbatim(values as Record<string, string | number>), { message }),
};
