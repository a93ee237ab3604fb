import { once } from 'node:events';
import { createServer } from 'node:http';
import Provider from 'oidc-provider';
import { emptyDatabase } from '@/server/testing/databases';
import { serve } from '@/server/testing/process';

async function listening() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { server, port: server.address().port };
}

/** A real OpenID Connect provider, which takes any name and password, and a site of its own that trusts it. */
export async function siteWithProvider() {
  const [{ server, port }, spare] = [await listening(), await listening()];
  await once(spare.server.close(), 'close');
  const [issuer, url] = [port, spare.port].map((each) => `http://127.0.0.1:${each}`);
  const client = {
    client_id: 'sorcery',
    client_secret: 'for the tests',
    redirect_uris: [`${url}/api/auth/callback/oidc`],
  };
  const answer = new Provider(issuer, { clients: [client], cookies: { keys: ['for the tests'] } }).callback();
  const provider = { down: false };
  server.on('request', (request, response) => (provider.down ? request.destroy() : answer(request, response)));

  const database = await emptyDatabase('embedded');
  const env = {
    ...database.env,
    PORT: String(spare.port),
    NEXTAUTH_URL: url,
    SORCERY_OIDC_ISSUER: issuer,
    SORCERY_OIDC_ID: client.client_id,
    SORCERY_OIDC_SECRET: client.client_secret,
    SORCERY_OIDC_NAME: 'Club ID',
  };
  const site = await serve(env);
  async function stop() {
    await site.stop();
    await database.drop();
    server.close().closeAllConnections();
  }
  return { url, env, provider, output: site.output, stop };
}
