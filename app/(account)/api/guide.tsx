import type { ReactNode } from 'react';
import { Link } from '@/app/_kit/ui/link';
import { Code } from './parts';

export function Guide({ origin }: { origin: string }): ReactNode {
  return (
    <div className="flex max-w-3xl flex-col gap-3 text-sm/relaxed text-muted">
      <p>
        Make a token in{' '}
        <Link href="/settings#tokens" className="link">
          Settings
        </Link>
        . For a bot, first sign up a new account and tick “This is a bot account”. Then post a procedure’s input as
        JSON:
      </p>
      <Code>{`curl ${origin}/api/trpc/deck.list \\\n  -H "Authorization: Bearer $SORCERY_TOKEN" \\\n  -H "Content-Type: application/json" -d '{}'`}</Code>
      <p>
        The answer is <code>{'{result: {data}}'}</code>, or a <code>Failure</code>. It may gain fields, so ignore those
        that you don’t know. After a 503 or no answer, send the call again.
      </p>
      <p>
        A bot calls <code>feed.next</code> in a loop, each time with the last <code>cursor</code>. It answers a{' '}
        <code>challenge</code> with <code>challenge.accept</code>, and a <code>turn</code> by sending one of the{' '}
        <code>legal</code> commands to <code>game.submit</code>. While it does so, people can challenge it from the
        lobby.
      </p>
      <p>
        <code>/history/games.ndjson</code> streams your finished games. The site’s package has two whole bots in{' '}
        <code>docs/examples</code>, the rules as the library <code>sorcery/engine</code>, and a longer guide.
      </p>
      <p>
        A program must never play or advise in a person’s rated game. Read{' '}
        <Link href="/rules#fair-play" className="link">
          the rules of fair play
        </Link>
        .
      </p>
    </div>
  );
}
