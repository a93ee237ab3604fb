import NextAuth from 'next-auth';
import Credentials from 'next-auth/providers/credentials';
import type { NextRequest } from 'next/server';
import { site } from '@/server/site';

const SESSION_SECONDS = 90 * 24 * 3600;

function handle(request: NextRequest, context: { params: Promise<{ nextauth: string[] }> }): Promise<Response> {
  return NextAuth(request, context, {
    secret: site().secret,
    session: { strategy: 'jwt', maxAge: SESSION_SECONDS },
    pages: { signIn: '/sign-in', error: '/sign-in' },
    providers: [
      Credentials({
        credentials: { name: {}, password: {} },
        authorize: (form) => site().signIn(request.headers, String(form?.name ?? ''), String(form?.password ?? '')),
      }),
    ],
    callbacks: {
      jwt: ({ token, user }) =>
        user && 'sessionVersion' in user ? { ...token, sessionVersion: user.sessionVersion } : token,
    },
  });
}

export { handle as GET, handle as POST };
