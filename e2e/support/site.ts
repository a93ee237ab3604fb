import { emptyDatabase } from '@/server/testing/databases';
import { serve } from '@/server/testing/process';

/** Starts the built site on an empty embedded database, unless TEST_SITE_URL names one that is running. */
export default async function startSite() {
  if (process.env.TEST_SITE_URL) return;
  const database = await emptyDatabase('embedded');
  const server = await serve(database.env);
  process.env.TEST_SITE_URL = server.url;
  process.env.TEST_SITE_DATA_DIR = database.env.SORCERY_DATA_DIR;
  return async () => {
    await server.stop();
    await database.drop();
    if (/"level":"error"/.test(server.output())) throw new Error(`The server logged errors:\n${server.output()}`);
  };
}
