import type { TRPCError } from '@trpc/server';
import { getHTTPStatusCodeFromError } from '@trpc/server/http';
import { site, type Visit } from '@/server/site';
import { signInFirst } from './visit';

/** Checks the error's name and not `instanceof`, because Next bundles its own copy of the class. */
export function isRefusal(error: unknown): error is TRPCError {
  return (
    error instanceof Error && error.name === 'TRPCError' && 'code' in error && error.code !== 'INTERNAL_SERVER_ERROR'
  );
}

/** For a route handler: a refusal is answered with its own status and words, where Next would answer 500. */
export function answerRefusal(error: unknown): Response {
  if (!isRefusal(error)) throw error;
  // A refused input comes with Zod's list of issues as its message.
  const [issue] = Object(error.cause).issues ?? [];
  return new Response(issue ? `${issue.path.join('.')}: ${issue.message}` : error.message, {
    status: getHTTPStatusCodeFromError(error),
  });
}

interface Download {
  /** The page that offers it. */
  page: string;
  name: string;
  type: string;
  body(visit: Visit, query: URLSearchParams): Promise<BodyInit>;
}

/** The handler for a file that a signed-in player downloads, or a program whose token may make the calls in `body`. */
export function download({ page, name, type, body }: Download): (request: Request) => Promise<Response> {
  const headers = {
    'content-type': type,
    'content-disposition': `attachment; filename="${name}"`,
    'cache-control': 'no-store',
  };
  async function answer(request: Request): Promise<Response> {
    const current = await site().visit(request.headers);
    if (!current.player) signInFirst(page);
    return new Response(await body(current, new URL(request.url).searchParams), { headers });
  }
  return (request) => answer(request).catch(answerRefusal);
}
