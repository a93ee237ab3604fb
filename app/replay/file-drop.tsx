'use client';
import { createContext, type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { ReplayScreen } from '@/app/_components/replay/replay-screen';
import { Button } from '@/app/_components/ui/button';
import { Dialog } from '@/app/_components/ui/dialog';
import { type GameReading, type GameRecord, MAX_GAME_FILE_BYTES } from '@/engine/files';

export const OpenFile = createContext<(file: File) => void>(() => undefined);

async function read(file: File): Promise<GameReading> {
  // One byte too many is enough to have a huge file refused, without reading the rest.
  const bytes = await file
    .slice(0, MAX_GAME_FILE_BYTES + 1)
    .arrayBuffer()
    .catch(() => null);
  if (!bytes) return { ok: false, message: 'It could not be read. Is it a folder?' };
  // The reader brings the decoder, which is too large to load before it is needed.
  return import('@/engine/files/read').then(
    ({ readGameFile }) => readGameFile(new Uint8Array(bytes)),
    () => ({ ok: false, message: 'The file reader could not be loaded. Check your connection, and try again.' }),
  );
}

/** Shows a game file in place of its children, once one is dropped anywhere in the window or passed to `OpenFile`. */
export function FileDrop({ children }: { children: ReactNode }): ReactNode {
  const [opened, setOpened] = useState<{ game: GameRecord; count: number } | null>(null);
  const [problem, setProblem] = useState<{ name: string; message: string } | null>(null);

  async function open(file: File): Promise<void> {
    const reading = await read(file);
    setProblem(reading.ok ? null : { name: file.name, message: reading.message });
    if (reading.ok) setOpened((before) => ({ game: reading.game, count: (before?.count ?? 0) + 1 }));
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
      {opened ? <ReplayScreen key={opened.count} game={opened.game} onClose={() => setOpened(null)} /> : children}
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
