// Signs up, plays one game against the novice bot, and prints the result: node client.mjs http://localhost:3000
const site = process.argv[2];
const cookies = new Map();

async function request(path, options = {}) {
  const cookie = [...cookies].map((pair) => pair.join('=')).join('; ');
  const response = await fetch(site + path, { ...options, headers: { ...options.headers, cookie } });
  for (const line of response.headers.getSetCookie()) cookies.set(...line.split(';')[0].split('='));
  const body = await response.json();
  if (!response.ok) throw new Error(body.error?.message ?? body.url);
  return body;
}

async function query(name, input = {}) {
  return (await request(`/api/trpc/${name}?input=${encodeURIComponent(JSON.stringify(input))}`)).result.data;
}

async function mutate(name, input) {
  const options = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(input) };
  return (await request(`/api/trpc/${name}`, options)).result.data;
}

const account = { name: `script-${crypto.randomUUID().slice(0, 8)}`, password: crypto.randomUUID() };
await mutate('account.signUp', account);
const form = new URLSearchParams({ ...account, ...(await request('/api/auth/csrf')), json: 'true' });
await request('/api/auth/callback/credentials', { method: 'POST', body: form });

const [deck] = await query('deck.list');
const { gameId } = await mutate('bot.start', { deckId: deck.id, level: 'novice' });
for (;;) {
  const { seq, legal, result } = await query('game.get', { gameId });
  if (result) {
    console.log(JSON.stringify(result));
    break;
  }
  const command = legal[Math.floor(Math.random() * legal.length)];
  if (command) await mutate('game.submit', { gameId, seq, command });
  else await new Promise((resolve) => setTimeout(resolve, 200));
}
