// The bases that every procedure is built on. Each says who may call, and how often.
import { z } from 'zod';
import { isUnavailable } from '../platform/db';
import { Refusal } from '../platform/refusal';
import { siteSettingsOf } from '../platform/site-settings';
import type { Context } from './context';
import { GUEST_CALLS } from './guests';
import { listedAt } from './operations';
import type { SocketAllowance } from './socket-allowance';
import { procedure, TRY_AGAIN } from './trpc';

/** The input of a procedure that takes none. Like every input, it refuses a field that it does not know. */
export const noInput = z.strictObject({}).nullish();

/** For the input of a list that comes in pages. tRPC's client adds this field to such a call by itself. */
export const paging = { direction: z.enum(['forward', 'backward']).optional() };

type InTurn = <T>(work: () => Promise<T>) => Promise<T>;

function nameOutage(error: unknown): never {
  throw isUnavailable(error) ? new Refusal('SERVICE_UNAVAILABLE', 'database-unavailable', TRY_AGAIN) : error;
}

/**
 * Sends a subscription at its reader's pace, and counts it against the socket's limit until it closes. A plain iterator
 * is used because a generator would cost every move several more promises.
 */
function guarded<T>(subscription: AsyncGenerator<T>, allowance: SocketAllowance): AsyncIterable<T> {
  return {
    [Symbol.asyncIterator]() {
      const release = allowance.hold();
      return {
        next: () => allowance.paced(() => subscription.next()).catch(nameOutage),
        return: () => subscription.return(undefined).finally(release),
      };
    },
  };
}

/** Makes a subscription's first answer wait behind the caller's other calls, because it may replay a whole game. */
function startingInTurn<T>(subscription: AsyncGenerator<T>, inTurn: InTurn): AsyncGenerator<T> {
  const next = subscription.next.bind(subscription);
  subscription.next = () => {
    subscription.next = next;
    return inTurn(next);
  };
  return subscription;
}

/** An outsider is a signed-out caller on a site for members only. */
export function refuseOutsider({ isOutsider }: { isOutsider: boolean }): void {
  if (isOutsider) throw new Refusal('UNAUTHORIZED', 'members-only', 'This site is for its members. Sign in first.');
}

/** A page that has outlived its session must not act as a visitor, or as whoever has signed in since. */
function refuseStalePage({ viewer, pageOwner }: Context): void {
  if (pageOwner && pageOwner !== viewer?.id)
    throw new Refusal('UNAUTHORIZED', 'session-ended', 'You have been signed out. Sign in first.');
}

/** A token may call only the procedures that their module has opened to one of its scopes. */
function refuseBeyondScope({ viewer, services }: Context, path: string): void {
  const token = viewer?.token;
  if (!token) return;
  const scopes =
    listedAt(
      services.modules.map(({ api }) => api),
      path,
    )?.scopes ?? [];
  if (scopes.some((scope) => token.scopes.includes(scope))) return;
  const message =
    scopes.length > 0
      ? `This call needs a token with the scope ${scopes.join(' or ')}.`
      : 'No token may make this call.';
  throw new Refusal('FORBIDDEN', 'scope-needed', message, { scopes });
}

/** For anyone, signed in or not, unless the site is for members only. */
export const publicProcedure = procedure.use(async ({ ctx, meta, path, type, next }) => {
  const { services, viewer, address, allowance } = ctx;
  allowance?.spend();
  refuseBeyondScope(ctx, path);
  const isOutsider = !viewer && (await siteSettingsOf(services).catch(nameOutage)).membersOnly;
  if (!meta?.outsiders) {
    refuseStalePage(ctx);
    refuseOutsider({ isOutsider });
  }
  const unknown = viewer?.guest && !GUEST_CALLS.has(path);
  if (unknown && meta?.signedIn)
    throw new Refusal('FORBIDDEN', 'not-for-guests', 'A guest cannot do that. Sign up first.');
  const call = () => next({ ctx: { isOutsider, viewer: unknown ? null : viewer } });
  const started = performance.now();
  const inTurn: InTurn = (work) => services.limits.inTurn('call', viewer?.id ?? address, work);
  // Moves and subscriptions skip the caller's queue: a move must not wait behind its player's other calls.
  const result = await (path === 'game.submit' || type === 'subscription' ? call() : inTurn(call));
  services.metrics.calls.observe(
    { path, code: result.ok ? 'OK' : result.error.code },
    (performance.now() - started) / 1000,
  );
  if (!result.ok && isUnavailable(result.error)) nameOutage(result.error);
  // All our subscriptions are async generators.
  if (result.ok && type === 'subscription' && allowance)
    result.data = guarded(startingInTurn(result.data as AsyncGenerator<unknown>, inTurn), allowance);
  return result;
});

/** For anyone, on any site. */
export const alwaysPublicProcedure = publicProcedure.meta({ outsiders: true });

/** For anyone, with a limit by address: calls that replay a whole game. */
export const replayProcedure = publicProcedure.use(async ({ ctx, next }) => {
  await ctx.services.limits.spend('replay', ctx.address);
  return next();
});

/** For a signed-in player's moves, which have no limit but the socket's or the address's. */
export const moveProcedure = publicProcedure.meta({ signedIn: true }).use(({ ctx: { viewer }, next }) => {
  if (!viewer) throw new Refusal('UNAUTHORIZED', 'signed-out', 'Sign in first.');
  return next({ ctx: { viewer } });
});

/** For a signed-in player. Mutations count against a limit that holds across servers. */
export const signedInProcedure = moveProcedure.use(async ({ ctx, type, next }) => {
  if (type === 'mutation') await ctx.services.limits.spend('change', ctx.viewer.id);
  return next();
});

/** For a signed-in player, with a tight limit: calls that take much work or that reach other players. */
export const expensiveProcedure = moveProcedure.use(async ({ ctx, next }) => {
  await ctx.services.limits.spend('expensive', ctx.viewer.id);
  return next();
});
