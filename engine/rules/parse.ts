import type { Command, Ending, Move } from './commands';
import { RESULT_REASONS, type Result } from './state';

/** Each command's fields, and whether they are required. All of them are whole numbers. */
const FIELDS: Record<Command['type'], Record<string, boolean>> = {
  play: { card: true, target: false },
  attack: { minion: true, target: false },
  use: { minion: true, ability: false, target: false },
  end: { tuck: false },
  redraw: {},
  draw: {},
  discard: { card: true },
};
const SHAPES = new Map(Object.entries(FIELDS));

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function hasOnly(value: Record<string, unknown>, ...keys: string[]): boolean {
  return Object.keys(value).every((key) => keys.includes(key) || value[key] === undefined);
}

/** Null unless the value is exactly a command. Equal commands come out as equal JSON. */
export function parseCommand(value: unknown): Command | null {
  if (!isRecord(value) || typeof value.type !== 'string') return null;
  const fields = SHAPES.get(value.type);
  if (!fields || !hasOnly(value, 'type', ...Object.keys(fields))) return null;
  const command: Record<string, unknown> = { type: value.type };
  for (const [name, required] of Object.entries(fields)) {
    const field = value[name];
    if (field === undefined && !required) continue;
    if (typeof field !== 'number' || !Number.isSafeInteger(field) || field < 0) return null;
    if (name !== 'ability' || field !== 0) command[name] = field;
  }
  // The table above mirrors the union, which the compiler can't follow through the loop.
  return command as Command;
}

export function parseResult(value: unknown): Result | null {
  if (!isRecord(value) || !hasOnly(value, 'winner', 'reason')) return null;
  const { winner } = value;
  const reason = RESULT_REASONS.find((each) => each === value.reason);
  return reason && (winner === 0 || winner === 1 || winner === null) ? { winner, reason } : null;
}

function parseEnding(value: unknown): Ending | null {
  if (!isRecord(value)) return null;
  if (value.type === 'concede' || value.type === 'timeout') return hasOnly(value, 'type') ? { type: value.type } : null;
  const result = value.type === 'adjudicate' && hasOnly(value, 'type', 'result') ? parseResult(value.result) : null;
  return result && { type: 'adjudicate', result };
}

/** Null unless the value is exactly a move. Whether its author may make it is for `applyMove` to say. */
export function parseMove(value: unknown): Move | null {
  if (!isRecord(value) || !hasOnly(value, 'author', 'command')) return null;
  const { author } = value;
  const command = parseCommand(value.command) ?? parseEnding(value.command);
  return command && (author === 0 || author === 1 || author === 'server') ? { author, command } : null;
}
