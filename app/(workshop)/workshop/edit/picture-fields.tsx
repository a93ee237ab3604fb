import { Dices } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { HUES } from '@/app/_kit/art/painting/hues';
import { Picture } from '@/app/_kit/card/picture';
import { Button } from '@/app/_kit/ui/button';
import { Field, Input } from '@/app/_kit/ui/field';
import { Panel } from '@/app/_kit/ui/panel';
import { type Art, HUE_NAMES, LIGHT_NAMES, SCENE_NAMES, SUBJECTS } from '@/engine/made';
import { Picker, ROW } from './controls';

const spoken = (name: string): string => name.replaceAll('-', ' ');

interface TilesProps<Value> {
  label: string;
  value: Value;
  among: readonly Value[];
  onChange: (value: Value) => void;
  className: string;
  children: (value: Value) => ReactNode;
}

/** A radio group of small pictures. */
function Tiles<Value extends string>({
  label,
  value,
  among,
  onChange,
  className,
  children: draw,
}: TilesProps<Value>): ReactNode {
  return (
    <div role="radiogroup" aria-label={label} className={`grid gap-1 p-1 ${className}`}>
      {among.map((each) => (
        <label
          key={each}
          title={spoken(each)}
          className="relative aspect-square rounded-lg p-1 hover:bg-ink/10 has-checked:ring-2 has-checked:ring-gold"
        >
          {draw(each)}
          <input
            type="radio"
            name={label}
            aria-label={spoken(each)}
            checked={each === value}
            onChange={() => onChange(each)}
            className="absolute inset-0 size-full cursor-pointer appearance-none rounded-lg"
          />
        </label>
      ))}
    </div>
  );
}

function randomArt(art: Art): Art {
  const any = <Name,>(names: readonly Name[], otherwise: Name): Name =>
    names[Math.floor(Math.random() * names.length)] ?? otherwise;
  const material = any(HUE_NAMES, art.material);
  const sky = any(
    HUE_NAMES.filter((hue) => hue !== material),
    art.sky,
  );
  return { ...art, material, sky, scene: any(SCENE_NAMES, art.scene), light: any(LIGHT_NAMES, art.light) };
}

export function PictureFields({ art, onChange }: { art: Art; onChange: (art: Art) => void }): ReactNode {
  const [search, setSearch] = useState('');
  const subjects = SUBJECTS.filter((name) => spoken(name).includes(search.trim().toLowerCase()));
  const hues = (part: 'material' | 'sky', label: string): ReactNode => (
    <div>
      <p aria-hidden className="text-sm font-medium text-muted">
        {label}
      </p>
      <Tiles
        label={label}
        value={art[part]}
        among={HUE_NAMES}
        onChange={(hue) => onChange({ ...art, [part]: hue })}
        className="grid-cols-8 sm:grid-cols-15"
      >
        {(hue) => (
          <span
            className="block size-full rounded-full ring-1 ring-line-strong"
            style={{ background: `linear-gradient(${HUES[hue].light}, ${HUES[hue].mid})` }}
          />
        )}
      </Tiles>
    </div>
  );
  const shuffle = (
    <Button variant="ghost" size="sm" onClick={() => onChange(randomArt(art))}>
      <Dices aria-hidden /> Surprise me
    </Button>
  );
  return (
    <Panel title="Picture" actions={shuffle}>
      <div className="flex flex-col gap-3">
        <Field label="Find a subject" error={subjects.length === 0 ? 'No subject has that in its name.' : null}>
          <Input
            type="search"
            placeholder="dragon, skull, ship…"
            value={search}
            onChange={(event) => setSearch(event.target.value)}
          />
        </Field>
        <Tiles
          label="Subject"
          value={art.subject}
          among={subjects}
          onChange={(subject) => onChange({ ...art, subject })}
          className="max-h-44 grid-cols-[repeat(auto-fill,minmax(2.9rem,1fr))] overflow-y-auto rounded-lg bg-night/50"
        >
          {(subject) => <Picture path={`subjects/${subject}`} className="size-full" />}
        </Tiles>
        {hues('material', 'Made of')}
        {hues('sky', 'Sky')}
        <div className={ROW}>
          <Picker
            label="Scene"
            value={art.scene}
            among={SCENE_NAMES}
            say={spoken}
            onChange={(scene) => onChange({ ...art, scene })}
            className="basis-24!"
          />
          <Picker
            label="Light"
            value={art.light}
            among={LIGHT_NAMES}
            say={spoken}
            onChange={(light) => onChange({ ...art, light })}
            className="basis-24!"
          />
        </div>
      </div>
    </Panel>
  );
}
