// The access matrix. Each router has its rows in its module's `testing/access/`, in a file of its name.
import { basename } from 'node:path';
import { callTRPCProcedure } from '@trpc/server';
import { fetchRequestHandler } from '@trpc/server/adapters/fetch';
import { eq, sql } from 'drizzle-orm';
import { beforeAll, expect, test, vi } from 'vitest';
import { GUEST_CALLS } from '../api/guests';
import { SCOPES } from '../api/operations';
import { explain } from '../api/trpc';
import { describeError } from '../platform/log';
import { describeOnBoth, PASSWORD, type TestPlayer } from '../testing';
import { type access, FORBIDDEN, OK, type Row, type Scene, setScene, SIGN_IN } from '../testing/access';
import { appRouter } from '.';
import { accounts, type SignedIn } from './account';

const FILES = import.meta.glob<ReturnType<typeof access>>('./*/testing/access/*.ts', {
  eager: true,
  import: 'default',
});

const procedures = appRouter._def.procedures as Record<string, { _def: { type: 'query' } }>;

type Caller = (TestPlayer & Pick<SignedIn, 'token'>) | null;

describeOnBoth('access', (site) => {
  let scene: Scene;
  const rows: Record<string, Row> = {};

  beforeAll(async () => {
    scene = await setScene(site);
    for (const [file, rowsIn] of Object.entries(FILES)) {
      for (const [name, row] of Object.entries(await rowsIn(scene))) rows[`${basename(file, '.ts')}.${name}`] = row;
    }
  });

  async function call(path: string, caller: Caller, input: unknown, services = site.services) {
    // One row ends its caller's sessions, so each call is made in a new one.
    const [account] = caller ? await site.db.select().from(accounts).where(eq(accounts.id, caller.id)) : [];
    const viewer = caller && { ...account!, token: caller.token };
    return callTRPCProcedure({
      router: appRouter,
      path,
      type: procedures[path]!._def.type,
      ctx: { services, viewer, address: '127.0.0.1' },
      getRawInput: async () => input,
      signal: undefined,
      batchIndex: 0,
    });
  }

  async function answer(path: string, caller: Caller, services = site.services) {
    try {
      let output = await call(path, caller, rows[path]![0], services);
      if (output?.[Symbol.asyncIterator]) {
        const stream = output;
        output = await stream.next();
        await stream.return();
      }
      const text = JSON.stringify(output) ?? '';
      const shown = scene.secrets.find((secret) => text.includes(secret));
      return shown ? `shows ${shown}` : OK;
    } catch (error) {
      return error.refusal?.code === 'scope-needed' ? 'no scope' : error.code;
    }
  }

  test('every procedure has a row', () => {
    expect(Object.keys(rows).sort()).toEqual(Object.keys(procedures).sort());
  });

  test('every procedure answers as its row says, and leaves the owner untouched', async () => {
    const before = await scene.owner.api.account.export();
    const callers = [null, scene.stranger, await site.staff('moderator'), await site.staff('host')];
    const [answers, expected]: Record<string, string[]>[] = [{}, {}];
    for (const [path, [, signedOut, stranger, moderator = stranger, host = moderator]] of Object.entries(rows)) {
      expected![path] = [signedOut, stranger, moderator, host];
      for (const caller of callers) (answers![path] ??= []).push(await answer(path, caller));
    }
    expect(answers).toEqual(expected);
    expect(await scene.owner.api.account.export()).toEqual(before);
  });

  test('a token makes only the calls of its scopes, and a host’s is answered as a stranger’s', async () => {
    const host = await site.staff('host');
    const [answers, expected]: Record<string, string>[] = [{}, {}];
    for (const scope of SCOPES) {
      for (const [path, row] of Object.entries(rows)) {
        expected![`${path} ${scope}`] = row.scopes?.includes(scope) ? row[2] : 'no scope';
        answers![`${path} ${scope}`] = await answer(path, { ...host, token: { scopes: [scope], ofPerson: true } });
      }
    }
    expect(answers).toEqual(expected);
  });

  test('a guest is a stranger to the calls that are open to guests, and to the rest is signed out', async () => {
    expect([...GUEST_CALLS].filter((path) => !procedures[path])).toEqual([]);
    const guest = await site.guest();
    const [answers, expected]: Record<string, string>[] = [{}, {}];
    // These two would end the guest.
    for (const [path, [, signedOut, stranger]] of Object.entries(rows).filter(
      ([path]) => !/^account.(delete|signUp)$/.test(path),
    )) {
      const closed = procedures[path]!._def.meta?.signedIn ? FORBIDDEN : signedOut;
      expected![path] = GUEST_CALLS.has(path) ? stranger : closed;
      answers![path] = await answer(path, guest);
    }
    expect(answers).toEqual(expected);
  });

  test('every procedure refuses a field that it does not know, by name', async () => {
    const host = await site.staff('host');
    for (const [path, [input]] of Object.entries(rows)) {
      const error = await call(path, host, { ...(input as object), anyDeck: true }).catch((error) => error);
      expect(explain(error), path).toEqual({
        message: 'This call has no field called “anyDeck”.',
        refusal: { code: 'unknown-field', values: { field: 'anyDeck' } },
      });
    }
  });

  test('on a site for members only, these few answer a signed-out caller', async () => {
    const closed = await site.anotherServer({ SORCERY_MEMBERS_ONLY: 'on' });
    const answering = [];
    for (const path of Object.keys(rows)) if ((await answer(path, null, closed)) !== SIGN_IN) answering.push(path);
    expect(answering.sort()).toEqual(['account.signUp', 'puzzle.daily', 'site.get']);
    await site.db.execute(sql`delete from house_rules`);
  });

  test("a failed query's parameters reach neither the caller nor the log", async () => {
    await site.db.execute(sql`alter table accounts add constraint nobody_joins check (name <> 'Unlucky')`);
    const onError = vi.fn();
    const response = await fetchRequestHandler({
      endpoint: '',
      router: appRouter,
      onError,
      createContext: () => ({ services: site.services, viewer: null, address: '127.0.0.1' }),
      req: new Request('http://localhost/account.signUp', {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ name: 'Unlucky', password: PASSWORD }),
      }),
    });
    expect((await response.json()).error).toEqual({
      message: 'Something went wrong on the server. Please try again.',
      code: -32603,
      data: {
        code: 'INTERNAL_SERVER_ERROR',
        httpStatus: 500,
        path: 'account.signUp',
        refusal: { code: 'server-error', values: {} },
      },
    });
    const logged = JSON.stringify(describeError(onError.mock.calls[0]![0].error));
    expect(logged).toContain('nobody_joins');
    expect(logged).not.toContain('argon2');
  });
});
