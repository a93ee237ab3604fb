import type { PracticeGame } from './practice-game';

const KEY = 'sorcery:practice';

export function readStored(): unknown {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? 'null');
  } catch {
    return null;
  }
}

export function store(game: PracticeGame): void {
  try {
    localStorage.setItem(KEY, JSON.stringify(game));
  } catch {
    // Storage may be full or forbidden. The game goes on, and only a reload would lose it.
  }
}
