import { initTRPC, type TRPCError } from '@trpc/server';
import { ZodError } from 'zod';
import { isAtLeast, type Role, roleOf } from '../features/accounts';
import { houseOf } from '../features/house';
import { isUnavailable } from '../platform/db';
import { Refusal } from '../platform/refusal';
import type { Context } from './context';
import type { SocketAllowance } from './socket-allowance';

export const TRY_AGAIN = 'The server cannot reach its database just now. Nothing was lost: try again in a moment.';
export const OUR_FAULT = 'Something went wrong on the server. Please try again.';

/** Room for the largest deck file, escaped as JSON. */
export const MOST_BODY_BYTES = 1024 * 1024;

function messageFor(error: TRPCError): string {
  if (error.code === 'PAYLOAD_TOO_LARGE' && !(error instanceof Refusal)) {
    return `That is too large. The body of a call can hold 1 MB (${MOST_BODY_BYTES} bytes).`;
  }
  if (error.code === 'INTERNAL_SERVER_ERROR') return isUnavailable(error) ? TRY_AGAIN : OUR_FAULT;
  const issue = error.cause instanceof ZodError ? error.cause.issues[0] : undefined;
  if (!issue) return error.message;
  // Our own messages are sentences. Zod's need the name of the field.
  return issue.message.endsWith('.') ? issue.message : `${issue.path.join('.') || 'input'}: ${issue.message}`;
}

interface Meta {
  /** Signed-out callers may use it even on a site for members only. So it must name no member, and show no game. */
  outsiders?: boolean;
}

const t = initTRPC
  .context<Context>()
  .meta<Meta>()
  .create({
    isDev: false,
    // Errors are an exit too: a failed query's message holds its parameters.
    errorFormatter: ({ shape, error }) => ({ ...shape, message: messageFor(error) }),
  });

export const { router, createCallerFactory } = t;

type InTurn = <T>(work: () => Promise<T>) => Promise<T>;

function nameOutage(error: unknown): never {
  throw isUnavailable(error) ? new Refusal('SERVICE_UNAVAILABLE', TRY_AGAIN) : error;
}

/**
 * Paces a subscription, counts it until tRPC closes it, as it does however one ends, and names an outage as one. A
 * generator here would cost every move several more promises.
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

/** A subscription's work is in its first answer, which may replay a whole game. */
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
  if (isOutsider) throw new Refusal('UNAUTHORIZED', 'This site is for its members. Sign in first.');
}

/** A page that has outlived its session must not act as a guest, or as whoever has signed in since. */
function refuseStalePage({ viewer, pageOwner }: Context): void {
  if (pageOwner && pageOwner !== viewer?.id)
    throw new Refusal('UNAUTHORIZED', 'You have been signed out. Sign in first.');
}

/** For anyone, signed in or not, unless the site is for members only. */
export const open = t.procedure.use(async ({ ctx, meta, path, type, next }) => {
  const { services, viewer, address, allowance } = ctx;
  allowance?.spend();
  const isOutsider = !viewer && (await houseOf(services).catch(nameOutage)).membersOnly;
  if (!meta?.outsiders) {
    refuseStalePage(ctx);
    refuseOutsider({ isOutsider });
  }
  const call = () => next({ ctx: { isOutsider } });
  const started = performance.now();
  const inTurn: InTurn = (work) => services.limits.inTurn('call', viewer?.id ?? address, work);
  // A move never waits, not even for its own player's other calls.
  const result = await (path === 'game.submit' || type === 'subscription' ? call() : inTurn(call));
  services.metrics.calls.observe(
    { path, code: result.ok ? 'OK' : result.error.code },
    (performance.now() - started) / 1000,
  );
  if (!result.ok && isUnavailable(result.error)) throw new Refusal('SERVICE_UNAVAILABLE', TRY_AGAIN);
  // All our subscriptions are async generators.
  if (result.ok && type === 'subscription' && allowance)
    result.data = guarded(startingInTurn(result.data as AsyncGenerator<unknown>, inTurn), allowance);
  return result;
});

/** For anyone, on any site. */
export const doorstep = open.meta({ outsiders: true });

/** For anyone, with a limit by address: calls that replay a whole game. */
export const replaying = open.use(async ({ ctx, next }) => {
  await ctx.services.limits.spend('replay', ctx.address);
  return next();
});

/** For a signed-in player, with no limit but the socket's or the address's: moves, and the calls that pages repeat. */
export const frequent = open.use(({ ctx: { viewer }, next }) => {
  if (!viewer) throw new Refusal('UNAUTHORIZED', 'Sign in first.');
  return next({ ctx: { viewer } });
});

/** For a signed-in player. Mutations count against a limit that holds across servers. */
export const signedIn = frequent.use(async ({ ctx, type, next }) => {
  if (type === 'mutation') await ctx.services.limits.spend('change', ctx.viewer.id);
  return next();
});

/** For a signed-in player, with a tight limit: calls that take much work or that reach other players. */
export const costly = frequent.use(async ({ ctx, next }) => {
  await ctx.services.limits.spend('costly', ctx.viewer.id);
  return next();
});

const holding = (role: Role): typeof signedIn =>
  signedIn.use(async ({ ctx, next }) => {
    if (isAtLeast(await roleOf(ctx.services.db, ctx.viewer.id), role)) return next();
    throw new Refusal('FORBIDDEN', `Only a ${role} can do that.`);
  });

export const moderating = holding('moderator');
export const hosting = holding('host');
