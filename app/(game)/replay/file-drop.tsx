'use client';
import { parseAsString } from 'nuqs';
import { createContext, type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useStored } from '@/app/_kit/storage/stored';
import { Button } from '@/app/_kit/ui/button';
import { Dialog } from '@/app/_kit/ui/dialog';
import { useAddress } from '@/app/_kit/ui/use-address';
import { type GameReading, MAX_GAME_FILE_BYTES } from '@/engine/files';
import { NO_REPLAY, REPLAY_ADDRESS } from '../_parts/replay/address';
import { keptFile } from '../_parts/replay/kept-file';
import { ReplayScreen, type ReplayScreenProps } from '../_parts/replay/replay-screen';

const ADDRESS = { ...REPLAY_ADDRESS, file: parseAsString };

export const OpenFile = createContext<(file: File) => void>(() => undefined);

async function read(file: File): Promise<GameReading> {
  // One byte too many is enough to have a huge file refused, without reading the rest.
  const bytes = await file
    .slice(0, MAX_GAME_FILE_BYTES + 1)
    .arrayBuffer()
    .catch(() => null);
  if (!bytes) return { ok: false, message: 'It could not be read. Is it a folder?' };
  // Only a page that opens a file needs the reader.
  return import('@/engine/files/read').then(
    ({ readGameFile }) => readGameFile(new Uint8Array(bytes)),
    () => ({ ok: false, message: 'The file reader could not be loaded. Check your connection, and try again.' }),
  );
}

/** Shows a game file in place of its children, once one is dropped anywhere in the window or passed to `OpenFile`. */
export function FileDrop({
  MissedWin,
  children,
}: Pick<ReplayScreenProps, 'MissedWin'> & { children: ReactNode }): ReactNode {
  const [address, setAddress] = useAddress(ADDRESS);
  const show = (file: string | null): void => setAddress({ ...NO_REPLAY, file }, 'push');
  const game = useStored(keptFile);
  const [problem, setProblem] = useState<{ name: string; message: string } | null>(null);

  async function open(file: File): Promise<void> {
    const reading = await read(file);
    setProblem(reading.ok ? null : { name: file.name, message: reading.message });
    if (!reading.ok) return;
    keptFile.set(reading.game);
    show(reading.game.hash);
  }

  const onDrag = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    if (event.type === 'drop' && file) void open(file);
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['dragover', 'drop'] as const)
      window.addEventListener(type, (event) => onDrag(event), listening);
    return () => listening.abort();
  }, []);

  return (
    <OpenFile value={(file) => void open(file)}>
      {game?.hash === address.file ? (
        <ReplayScreen key={game.hash} game={game} MissedWin={MissedWin} onClose={() => show(null)} />
      ) : (
        children
      )}
      {problem && (
        <Dialog
          open
          onOpenChange={() => setProblem(null)}
          title={`Cannot open ${problem.name}`}
          description={problem.message}
          actions={<Button onClick={() => setProblem(null)}>OK</Button>}
        />
      )}
    </OpenFile>
  );
}
