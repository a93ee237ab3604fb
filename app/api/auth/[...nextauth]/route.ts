import { cookies } from 'next/headers';
import type { NextRequest } from 'next/server';
import NextAuth from 'next-auth';
import { answerRefusal } from '@/app/_kit/api/routes';
import { troublePath } from '@/app/(account)/_parts/next-path';
import { site } from '@/server/site';
import { optionsFor, type AuthOutcome } from './exchange';

interface RouteParams {
  params: Promise<{ nextauth: string[] }>;
}

async function authenticate(request: NextRequest, context: RouteParams): Promise<Response> {
  const { providers, publicUrl } = site();
  const visit = await site().visit(request.headers);
  const [action, door] = (await context.params).nextauth;
  // next-auth would renew any cookie that it can read, and so keep an ended session from ever expiring.
  if (action === 'session' && !visit.player) return Response.json({});
  // A second tap, or a second tab, must not put a new guest in the place of whoever is playing.
  if (door === 'guest' && visit.player) return Response.json({ url: request.nextUrl.origin });

  const outcome: AuthOutcome = { next: '/play' };
  const response: Response = await NextAuth(request, context, optionsFor(visit, outcome));
  const { entered, detour, proof, signedOut, next } = outcome;
  const jar = await cookies();
  if (proof) jar.set({ ...proof, httpOnly: true, sameSite: 'lax', secure: publicUrl?.startsWith('https:') });
  if (entered) await visit.doors.entered(entered.id);
  // Not in next-auth's event, whose failure it would hide: the cookie must go only if the session has ended.
  if (signedOut) await visit.signOut();
  if (signedOut) for (const name of visit.doors.proofCookies) jar.delete(name);
  if (action === 'callback' && providers.some(({ id }) => id === door) && !entered && !detour)
    response.headers.set(
      'location',
      troublePath(request.nextUrl.searchParams.has('error') ? 'refused' : 'failed', next),
    );
  return response;
}

function handle(request: NextRequest, context: RouteParams): Promise<Response> {
  return authenticate(request, context).catch(answerRefusal);
}

export { handle as GET, handle as POST };
