import { serverAddress } from './server.ts';

/** The server names one where its own would be of no use to a friend, such as localhost. */
export const publicUrl = document.querySelector<HTMLMetaElement>('meta[name=public-url]')?.content || serverAddress;
