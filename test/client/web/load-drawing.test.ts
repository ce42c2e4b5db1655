import { expect, test, vi } from 'vitest';
import { loadDrawing, requireDrawing, type Fetch } from '../../../client/web/games/pass-the-picture/load-drawing.ts';
import { Refusal } from '../../../shared/protocol/errors.ts';
import { because } from '../../../shared/text/refuse.ts';

const hidden = new Refusal('forbidden', because('attachment-hidden'));

test('a drawing that is back in view is asked for again, if the request still under way is refused', async () => {
  const fetch = vi.fn<Fetch>().mockRejectedValueOnce(hidden).mockResolvedValue('strokes');
  expect(await Promise.all([loadDrawing('back', fetch), loadDrawing('back', fetch)])).toEqual(['', 'strokes']);
});

test('a drawing that is refused for good comes as empty, after one request for each who asks', async () => {
  const fetch = vi.fn<Fetch>().mockRejectedValue(hidden);
  expect(await Promise.all([1, 2, 3].map(() => loadDrawing('gone', fetch)))).toEqual(['', '', '']);
  expect(fetch).toHaveBeenCalledTimes(3);
});

test('a download is refused a drawing that has gone out of view, and does not get a blank page', async () => {
  await expect(requireDrawing('turned', vi.fn<Fetch>().mockRejectedValue(hidden))).rejects.toBe(hidden);
  const absent = new Refusal('stale', because('attachment-gone'));
  expect(await requireDrawing('loaded', vi.fn<Fetch>().mockRejectedValue(absent))).toBe('');
});

test('those who ask for a drawing together share one request', async () => {
  const fetch = vi.fn<Fetch>().mockResolvedValue('strokes');
  expect(await Promise.all([1, 2].map(() => loadDrawing('shared', fetch)))).toEqual(['strokes', 'strokes']);
  expect(fetch).toHaveBeenCalledOnce();
});
