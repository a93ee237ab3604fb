import { onTestFinished } from 'vitest';
import { Stream, type StreamMessage } from '../http/stream';
import type { Services } from '../modules/module';

/** A page's stream, without a socket. `texts` are all that it has been sent. */
export function openPage(
  services: Services,
  player?: { id: string; name: string },
  mark: string | null = services.hints.mark(),
) {
  const texts: string[] = [];
  const answers = new Map<number, (message: StreamMessage) => void>();
  const viewer = player ? { id: player.id, name: player.name, sessionVersion: 1 } : null;
  const stream = new Stream(
    { services, viewer, address: '127.0.0.1' },
    (text) => {
      texts.push(text);
      const message = JSON.parse(text);
      answers.get(message.id)?.(message);
    },
    mark,
  );
  onTestFinished(() => stream.close());
  const ask = (request: object) =>
    new Promise<never>((resolve, reject) => {
      const id = answers.size + 1;
      answers.set(id, (message) =>
        message.type === 'refusal' ? reject(message.error) : resolve(Object(message).data),
      );
      stream.receive(JSON.stringify({ ...request, id }));
    });
  const sent = (type: string) => texts.map((text) => JSON.parse(text)).filter((message) => message.type === type);
  return {
    stream,
    texts,
    follow: (path: string, input?: unknown) => ask({ type: 'follow', path, input }),
    submit: (input: unknown) => ask({ type: 'submit', input }),
    news: (path: string) => sent('news').flatMap((message) => (message.path === path ? [message.data] : [])),
    stale: () => [...sent('unmarked'), ...sent('stale')].map(({ path = null }) => path),
  };
}
