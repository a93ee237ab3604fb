export { shortcutKey } from './input/keys';
export type { Guide, TableMenuItem, TablePlayer, TableProps } from './model/props';
export type { GameSession, TableMove } from './model/session';
export { Table } from './table';
export { LayingTable } from './laying-table';
