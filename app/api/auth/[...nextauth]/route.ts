import type { NextRequest } from 'next/server';
import NextAuth from 'next-auth';
import Credentials from 'next-auth/providers/credentials';
import { answerRefusal } from '@/app/_kit/api/routes';
import { site } from '@/server/site';

interface RouteParams {
  params: Promise<{ nextauth: string[] }>;
}

async function authenticate(request: NextRequest, context: RouteParams): Promise<Response> {
  const { viewer, signOut } = await site().visit(request.headers);
  // next-auth would renew any cookie that it can read, and so keep an ended session from ever expiring.
  if ((await context.params).nextauth[0] === 'session' && !viewer) return Response.json({});

  let signedOut = false;
  const response: Response = await NextAuth(request, context, {
    secret: site().secret,
    session: { strategy: 'jwt', maxAge: site().sessionSeconds },
    pages: { signIn: '/sign-in', error: '/sign-in' },
    providers: [
      Credentials({
        credentials: { name: {}, password: {} },
        authorize: (form) => site().signIn(request.headers, String(form?.name ?? ''), String(form?.password ?? '')),
      }),
    ],
    callbacks: {
      jwt: ({ token, user }) =>
        user && 'sessionVersion' in user
          ? { ...token, sessionVersion: user.sessionVersion }
          : { ...token, sessionId: token.sessionId ?? token.jti },
    },
    events: { signOut: () => void (signedOut = true) },
  });
  // Not in the event, whose failure next-auth would hide: the cookie must go only if the session has ended.
  if (signedOut) await signOut();
  return response;
}

function handle(request: NextRequest, context: RouteParams): Promise<Response> {
  return authenticate(request, context).catch(answerRefusal);
}

export { handle as GET, handle as POST };
