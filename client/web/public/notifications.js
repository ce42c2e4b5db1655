// A service worker that shows what the server pushes, and opens the room when a notification is tapped.
// It serves no pages.
const inScope = (path) => new URL(path, self.registration.scope).href;

/** The page leaves these, in its own language. A push has to show something even if they have been cleared. */
async function readWords() {
  const words = await caches.match(inScope('notification-words')).catch(() => undefined);
  return words ? words.json() : { titles: {}, bodies: {} };
}

async function show({ type, code, game, member }) {
  const { titles, bodies, lang, dir } = await readWords();
  const title = titles[type] ?? 'Parlour';
  const tag = `room ${code}`;
  const cardsOfRoom = async () => (await self.registration.getNotifications()).filter((card) => card.tag === tag);
  const [unread] = await cardsOfRoom();
  const id = Math.random();
  await self.registration.showNotification(title, {
    body: bodies[game]?.replace('%code', code),
    lang,
    dir,
    tag,
    // Someone who has not looked since their last turn is not rung for each new one.
    renotify: unread?.title !== title,
    icon: inScope('icon-192.png'),
    data: { url: inScope(`r/${code}#member=${member}`), member, id },
  });
  // Other browsers have replaced the older card because of its tag. Safari has not.
  for (const card of await cardsOfRoom()) if (card.data.id !== id) card.close();
}

const openPages = () => self.clients.matchAll({ type: 'window', includeUncontrolled: true });

/** By a page's id, the member that it plays as, or null. It is stored, since a worker is stopped when idle. */
const readMembers = async () => (await caches.match(inScope('page-members')))?.json() ?? {};

async function noteMember(page, member) {
  const known = { ...(await readMembers()), [page.id]: member };
  const members = Object.fromEntries((await openPages()).map(({ id }) => [id, known[id]]));
  await (await caches.open('parlour')).put(inScope('page-members'), new Response(JSON.stringify(members)));
}

/** An address says little of a page: the code may be hidden, and Chromium gives the one that it was first opened at. */
async function bringForward({ url, member }) {
  const pathOf = (address) => new URL(address).pathname;
  const [pages, members] = await Promise.all([openPages(), readMembers().catch(() => ({}))]);
  const isFor = (page) =>
    member && page.id in members ? members[page.id] === member : pathOf(page.url) === pathOf(url);
  const page = pages.find(isFor);
  await (page ? page.focus() : self.clients.openWindow(url));
}

async function post(path, body, headers) {
  const response = await fetch(inScope(path), {
    method: 'POST',
    headers: { ...headers, 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });
  return response.json();
}

/** Gives the browser's new subscription to each of the device's rooms. A worker finds those through the cookies. */
async function subscribeAgain() {
  const { key } = await (await fetch(inScope('api/push-key'))).json();
  const current = await self.registration.pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  const subscription = { ...current.toJSON(), site: self.location.origin };
  const { restored } = await post('api/browser/seats', { seats: [] });
  const tell = ({ membership: { code, token } }) =>
    post(`api/rooms/${code}/push`, { subscription }, { 'parlour-token': token });
  await Promise.allSettled(restored.filter(({ tv }) => !tv).map(tell));
}

/** Two pushes at once would close each other's cards, and two pages' notes overwrite each other. */
let latest = Promise.resolve();
const inTurn = (event, task) => event.waitUntil((latest = latest.then(task, task)));

self.addEventListener('push', (event) => inTurn(event, () => show(event.data.json())));

self.addEventListener('message', (event) => inTurn(event, () => noteMember(event.source, event.data.member)));

self.addEventListener('pushsubscriptionchange', (event) => event.waitUntil(subscribeAgain()));

self.addEventListener('notificationclick', (event) => {
  const { data } = event.notification;
  event.notification.close();
  // A card that a page showed itself holds only the page's address.
  event.waitUntil(bringForward(typeof data === 'string' ? { url: data } : data));
});

// Otherwise an older worker, which may know nothing of pushes, would stay until every page had closed.
self.addEventListener('install', () => self.skipWaiting());
