import { randomUUID } from 'node:crypto';
import { sql } from 'drizzle-orm';
import { grantPacks } from '../modules/collection';
import { PASSWORD, type TestSite } from '.';
import { startGame } from './games';

export const [OK, SIGN_IN, FORBIDDEN, MISSING] = ['OK', 'UNAUTHORIZED', 'FORBIDDEN', 'NOT_FOUND'];

/** A private player in a live game, the things that they own, and a stranger who must not get at them. */
export async function setScene(site: TestSite) {
  const { gameId, seats } = await startGame(site);
  const [owner, opponent] = seats;
  const [password, tradeId] = ['the password of the owner', randomUUID()];
  await owner.api.account.setPrivateHistory({ privateHistory: true });
  await owner.api.account.changePassword({ password: PASSWORD, newPassword: password });
  const challenge = await owner.api.challenge.create({ deckId: owner.deckId, to: opponent.name });
  const [card] = (await owner.api.deck.get({ id: owner.deckId })).cards;
  const [copy] = await owner.api.collection.copies({ card: card! });
  await grantPacks(site.db, owner.id, 1);
  const [notice] = await owner.api.inbox.list();
  await site.db.execute(sql`insert into trades (id, from_id, to_id, request_id, expires_at)
    values (${tradeId}, ${owner.id}, ${opponent.id}, ${randomUUID()}, now() + interval '1 day')`);

  const { name, deckId } = owner;
  const owned = {
    name,
    password,
    deckId,
    gameId,
    tradeId,
    challengeId: challenge.id,
    copyId: copy!.id,
    noticeId: notice!.id,
  };
  /** No answer may hold one of these. A router's rows may add to them. */
  const secrets = [owner.id, deckId, owned.copyId, tradeId, '"hand":[', 'argon2'];
  return { site, owner, opponent, stranger: await site.player(), owned, secrets };
}

export type Scene = Awaited<ReturnType<typeof setScene>>;

/**
 * An input that names the owner's things, then the expected answer for each caller. An omitted answer for a moderator
 * or a host is the same as the one before it.
 */
export type Row = [input: unknown, signedOut: string, stranger: string, moderator?: string, host?: string];

/** The tokens' columns: the scopes that may make the call. Every other token is refused. */
export const withTokens = (scopes: string, row: Row): Row => Object.assign(row, { scopes: scopes.split(' ') });

/** One router's rows, by procedure. `rows` may first make more things for the owner. */
export const access = (rows: (scene: Scene) => Record<string, Row> | Promise<Record<string, Row>>) => rows;
