import { Bot } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '@/app/_kit/ui/button';
import { Empty } from '@/app/_kit/ui/states';

export function BotWelcome(): ReactNode {
  return (
    <div className="panel">
      <Empty
        title="This is a bot account"
        icon={<Bot />}
        action={
          <>
            <ButtonLink href="/settings#tokens" variant="primary">
              Make a token
            </ButtonLink>
            <ButtonLink href="/api">Read the API</ButtonLink>
          </>
        }
      >
        It plays challenges, and events that admit bots. Start its program, and people will find it in this lobby.
      </Empty>
    </div>
  );
}
