import { openView } from '@/engine';
import { framesOf, type GameRecord, MAX_GAME_FILE_BYTES, readGameFile } from '@/engine/files';
import { readUpTo, reportingUsageErrors, shownPath, UsageError } from '../io/files';
import { type Screen, standardOutput } from '../io/screen';
import { drawBoard } from '../terminal/draw';
import { narrate, verdict } from '../terminal/narrate';

const USAGE = `Usage: sorcery replay FILE [--boards]
Prints an exported game move by move, then its final board. --boards adds the board of every turn.`;

export function run(args: string[]): Promise<number> {
  return reportingUsageErrors(() => {
    const rest = args.filter((arg) => !/^--?boards$/.test(arg));
    const [path] = rest;
    if (path === undefined || path.startsWith('-') || rest.length > 1) throw new UsageError(USAGE);
    const reading = readGameFile(readUpTo(path, MAX_GAME_FILE_BYTES));
    if (!reading.ok) throw new UsageError(`Cannot replay ${shownPath(path)}. ${reading.message}`);
    printGame(reading.game, rest.length < args.length, standardOutput());
    return 0;
  });
}

function printGame(game: GameRecord, everyBoard: boolean, screen: Screen): void {
  const { players, mode, endedAt, result } = game;
  screen.print(screen.paint('strong', [players.join(' v '), mode, endedAt].filter(Boolean).join(', ')));
  for (const [move, { state, events }] of framesOf(game).entries()) {
    const label = (line: number): string =>
      screen.paint('faint', (line === 0 && move > 0 ? `${move}.` : '').padStart(5));
    screen.print(...narrate(events, players, state.ruleset, screen).map((line, i) => `${label(i)} ${line}`));
    const startsTurn = events.some(({ type }) => type === 'turn-started');
    if (state.result || (everyBoard && startsTurn))
      screen.print(...drawBoard(openView(state, 'spectator'), players, screen));
  }
  screen.print(screen.paint('strong', verdict(result, players)));
}
