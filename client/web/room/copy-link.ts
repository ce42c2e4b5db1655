import { copyText } from '../copy-text.ts';
import { showNews, showProblem } from '../parts/notices.tsx';

export async function copyLink(link: string): Promise<void> {
  if (await copyText(link)) showNews('Link copied.');
  else showProblem(`This browser will not copy it. The link is ${link}`);
}
