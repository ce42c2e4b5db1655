import { createApi } from '../../connection/api.ts';
import { root } from '../device/site-root.ts';

export const serverAddress = root.href.slice(0, -1);
export const api = createApi(serverAddress, undefined, 'manual');
