import { CURRENT_RULESET, type School, SCHOOLS } from '..';
import { quoted } from '../text';
import { LONGEST_ENTRY } from './entry';
import type { TextLine } from './lines';
import { nameKey } from './names';
import type { DeckProblem } from './problems';

const LABEL = /^\W{0,9}(?:sorcerer|school)[*_" ]{0,3}[:=](.*)$/i;

const named = (school: School): string => nameKey(CURRENT_RULESET.schools?.sorcerers[school].name ?? '');

/** After a label, a school will do, as in `Sorcerer: Ember`. Without one, only the sorcerer's whole name does. */
function schoolIn(text: string): School | 'unknown' | undefined {
  const line = text.slice(0, LONGEST_ENTRY);
  const value = LABEL.exec(line)?.[1];
  const key = nameKey(value ?? line.replace(/^\W{0,9}1x? /i, ''));
  const spellings = (school: School): string[] =>
    value === undefined ? [named(school)] : [school, named(school), named(school) + school, school + named(school)];
  return SCHOOLS.find((school) => spellings(school).includes(key)) ?? (value === undefined ? undefined : 'unknown');
}

/** Takes the lines that name a sorcerer out of a deck's. */
export function takeSorcerer(lines: TextLine[]): {
  rest: TextLine[];
  sorcerer: School | null;
  problems: DeckProblem[];
} {
  const taken: ReturnType<typeof takeSorcerer> = { rest: [], sorcerer: null, problems: [] };
  for (const line of lines) {
    const school = schoolIn(line.text);
    const complain = (message: string): void => void taken.problems.push({ line: line.number, message });
    if (!school) taken.rest.push(line);
    else if (school === 'unknown')
      complain(`${quoted(line.text.trim())} names no school. They are ${SCHOOLS.join(', ')}.`);
    else if ((taken.sorcerer ??= school) !== school) complain('A deck has only one sorcerer.');
  }
  return taken;
}
