// Puts what a schema has against a card file into words for the person who typed it.
import { type $ZodIssue, toDotPath } from 'zod/v4/core';
import { closest, quoted } from '../text';

const TYPES: Record<string, string> = {
  int: 'a whole number',
  number: 'a whole number',
  string: 'text',
  array: 'a list',
};

function complaint(issue: $ZodIssue, given: unknown): string {
  switch (issue.code) {
    case 'too_big':
      return issue.origin === 'string' || issue.origin === 'array' ? `is longer than ${issue.maximum}` : 'is too large';
    case 'too_small':
      return issue.origin === 'number' ? `must be at least ${issue.minimum}` : 'is empty';
    case 'invalid_type':
      return `must be ${TYPES[issue.expected] ?? `of the type ${issue.expected}`}`;
    case 'invalid_value':
      return `must be one of ${issue.values.join(', ')}`;
    case 'invalid_format':
      return 'holds a character that is not allowed';
    default:
      return typeof given === 'string'
        ? `is ${quoted(given)}, which is no word that the game knows`
        : 'is nothing that the game knows';
  }
}

type Path = readonly PropertyKey[];

const valueAt = (value: unknown, path: Path): unknown => path.reduce((part, key) => Object(part)[key], value);

/** The paths of the fields that are not known, also those inside a choice of shapes. */
function unknownFields(issues: readonly $ZodIssue[], within: Path = []): Path[] {
  return issues.flatMap((issue) => {
    const path = [...within, ...issue.path];
    if (issue.code === 'invalid_union') return unknownFields(issue.errors.flat(), path);
    return issue.code === 'unrecognized_keys' ? issue.keys.map((key) => [...path, key]) : [];
  });
}

export const notKnown = (path: Path): string => `${quoted(toDotPath(path))} is not a known field.`;

/** One sentence. A misspelt field comes first, since it is the cause of the field that is then missing. */
export function explain(issues: readonly $ZodIssue[], value: unknown): string {
  const [issue] = issues;
  const [unknown] = unknownFields(issues);
  if (!issue) return '';
  if (issue.code === 'custom' && !unknown) return issue.message;
  const given = valueAt(value, issue.path);
  const missing = given === undefined;
  const [parent, wanted] = [issue.path.slice(0, -1), String(issue.path.at(-1))];
  const misspelt =
    missing && closest(wanted, Object.keys(Object(valueAt(value, parent))), Math.ceil(wanted.length / 4));
  if (misspelt) return `${notKnown([...parent, misspelt])} Did you mean "${wanted}"?`;
  if (unknown) return notKnown(unknown);
  return `"${toDotPath(issue.path)}" ${missing ? 'is missing' : complaint(issue, given)}.`;
}
