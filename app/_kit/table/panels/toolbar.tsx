import { Menu as MenuIcon, ScrollText, Volume2, VolumeX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button';
import { Menu, type MenuItem } from '../../ui/menu';
import type { Panel } from '../model/panel';
import type { TableProps } from '../model/props';
import { toggleMute, useMuted } from '../sound/mute';

export function Toolbar({
  menu = [],
  tools,
  onOpen,
}: Pick<TableProps, 'menu' | 'tools'> & { onOpen: (panel: Panel) => void }): ReactNode {
  const muted = useMuted();
  const own: MenuItem[] = menu.map((item) =>
    item.confirm ? { ...item, onSelect: () => onOpen({ type: 'confirm', item }) } : item,
  );
  const common: MenuItem[] = [
    { label: 'Keyboard shortcuts', onSelect: () => onOpen({ type: 'shortcuts' }) },
    ...(menu.some(({ href }) => href === '/') ? [] : [{ label: 'Home', href: '/' }]),
  ];
  return (
    <div className="toolbar">
      {tools}
      <Button
        variant="ghost"
        size="icon"
        className="log-button"
        aria-label="Open the log"
        onClick={() => onOpen({ type: 'log' })}
      >
        <ScrollText aria-hidden />
      </Button>
      <Button variant="ghost" size="icon" aria-label="Mute sounds" aria-pressed={muted} onClick={toggleMute}>
        {muted ? <VolumeX aria-hidden /> : <Volume2 aria-hidden />}
      </Button>
      <Menu
        items={own.length > 0 ? [...own, 'separator', ...common] : common}
        trigger={
          <Button variant="ghost" size="icon" aria-label="Game menu">
            <MenuIcon aria-hidden />
          </Button>
        }
      />
    </div>
  );
}
