import { useQuery } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { trpc } from '@/app/_kit/api/client';
import { Badge } from '@/app/_kit/ui/badge';
import { Button, buttonClass } from '@/app/_kit/ui/button';
import { Dialog } from '@/app/_kit/ui/dialog';
import { Form } from '@/app/_kit/ui/form';
import { Loaded } from '@/app/_kit/ui/loaded';
import { Lines, Rows } from '@/app/_kit/ui/rows';
import { saveFile } from '@/app/_kit/ui/save-file';
import { ConfirmField } from '@/app/(account)/_parts/confirm-field';

const VERDICTS = {
  ok: <Badge tone="good">Well</Badge>,
  warning: <Badge tone="gold">Warning</Badge>,
  problem: <Badge tone="danger">Problem</Badge>,
};

function Backup(): ReactNode {
  const [open, setOpen] = useState(false);
  async function download(field: (name: string) => string): Promise<void> {
    const response = await fetch('/host/backup', { method: 'POST', body: field('password') });
    if (!response.ok) throw new Error(await response.text());
    saveFile(`sorcery ${new Date().toISOString().slice(0, 10)}`, 'backup', await response.blob());
    setOpen(false);
  }
  return (
    <Dialog
      open={open}
      onOpenChange={setOpen}
      title="Download a backup"
      description="It holds the whole site, with password hashes and the hidden cards of games in progress. Keep it safe."
      trigger={
        <Button>
          <Download aria-hidden /> Download a backup
        </Button>
      }
    >
      <Form action="Download" onSubmit={download}>
        <ConfirmField label="Your password" />
      </Form>
    </Dialog>
  );
}

export function Health(): ReactNode {
  const health = useQuery(trpc.host.health.queryOptions());
  return (
    <>
      <Loaded query={health}>
        {(findings) => (
          <Rows>
            {findings.map(({ subject, verdict, text }) => (
              <li key={text}>
                <Lines title={subject} detail={<span className="inline-block">{text}</span>} />
                {VERDICTS[verdict]}
              </li>
            ))}
          </Rows>
        )}
      </Loaded>
      <div className="mt-6 flex flex-wrap gap-2">
        <Backup />
        <a href="/host/games.ndjson" download className={buttonClass()}>
          <Download aria-hidden /> Download the public games
        </a>
      </div>
    </>
  );
}
