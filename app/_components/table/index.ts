export { shortcutKey } from './input/keys';
export type { Guide, TableMenuItem, TableMove, TablePlayer, TableProps } from './model/props';
export { type LocalGame, type Opponent, useLocalGame } from './state/use-local-game';
export { Table } from './table';
