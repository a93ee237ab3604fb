// The API's description as people read it, with each schema written like a TypeScript type.
import type { ApiDescription, DescribedProcedure, JsonSchema } from './openapi';

const LONGEST_LINE = 70;
const SCOPE_LIST = new Intl.ListFormat('en-GB', { type: 'disjunction' });

export interface ReferenceEntry extends Pick<DescribedProcedure, 'path' | 'summary'> {
  /** Who may call it, and how, as a sentence. */
  access: string;
  input: string;
  output: string | null;
}

export interface ApiReference {
  /** By the first part of their names. */
  groups: { name: string; entries: ReferenceEntry[] }[];
  shapes: { name: string; description: string | undefined; type: string }[];
}

function rangeOf({ minimum, maximum, maxLength, maxItems }: JsonSchema): string | undefined {
  if (minimum !== undefined && maximum !== undefined) return `From ${minimum} to ${maximum}.`;
  if (maxItems !== undefined) return `At most ${maxItems}.`;
  return maxLength !== undefined && maxLength < 100 ? `At most ${maxLength} characters.` : undefined;
}

function commentOn(schema: JsonSchema): string {
  const usual = schema.default === undefined ? undefined : `By default, ${JSON.stringify(schema.default)}.`;
  const notes = [schema.description, rangeOf(schema), usual].filter(Boolean);
  return notes.length > 0 ? ` // ${notes.join(' ')}` : '';
}

const indented = (text: string): string => text.replace(/^/gm, '  ');
const fitsOnALine = (text: string): boolean => text.length <= LONGEST_LINE && !/\n|\/\//.test(text);

function objectType({ properties = {}, required = [], additionalProperties, propertyNames }: JsonSchema): string {
  if (typeof propertyNames === 'object')
    return `Record<${typeOf(propertyNames)}, ${typeOf(Object(additionalProperties))}>`;
  const fields = Object.entries(properties).map(
    ([name, field]) =>
      `${name}${required.includes(name) ? '' : '?'}: ${typeOf(Object(field))};${commentOn(Object(field))}`,
  );
  if (fields.length === 0) return '{}';
  const line = `{ ${fields.join(' ').replace(/;$/, '')} }`;
  return fitsOnALine(line) ? line : `{\n${indented(fields.join('\n'))}\n}`;
}

function unionType(choices: JsonSchema[]): string {
  const line = choices.map(typeOf).join(' | ');
  if (!choices.some(({ description }) => description)) return line;
  return choices.map((choice) => `| ${typeOf(choice)}${commentOn(choice)}`).join('\n');
}

function typeOf(schema: JsonSchema): string {
  const { $ref, anyOf, type, format, items } = schema;
  const values = schema.const === undefined ? schema.enum : [schema.const];
  if ($ref) return $ref.replace('#/$defs/', '');
  if (values) return values.map((value) => JSON.stringify(value)).join(' | ');
  if (anyOf) return unionType(anyOf);
  if (Array.isArray(type)) return type.map((each) => typeOf({ ...schema, type: each })).join(' | ');
  if (type === 'object') return objectType(schema);
  if (type !== 'array') return (type === 'string' && format ? format : type) ?? 'unknown';
  const item = typeOf(Object(items));
  return !item.startsWith('{') && item.includes(' | ') ? `(${item})[]` : `${item}[]`;
}

function accessTo({ type, scopes, open }: DescribedProcedure): string {
  const how = { query: 'A query.', mutation: 'A mutation.', subscription: 'A subscription, over the WebSocket.' }[type];
  const token = scopes.length > 0 ? `A token needs ${SCOPE_LIST.format(scopes)}.` : 'It takes no token.';
  return `${how} ${open ? 'It works signed out. ' : ''}${token}`;
}

export function referenceOf({ procedures, shapes }: ApiDescription): ApiReference {
  const entries = procedures.map((procedure) => {
    const { path, summary, input, output } = procedure;
    return { path, summary, access: accessTo(procedure), input: typeOf(input), output: output && typeOf(output) };
  });
  const groupOf = ({ path }: ReferenceEntry): string => path.replace(/\..*/, '');
  return {
    groups: [...new Set(entries.map(groupOf))]
      .sort()
      .map((name) => ({ name, entries: entries.filter((entry) => groupOf(entry) === name) })),
    shapes: Object.entries(shapes)
      .map(([name, shape]) => ({ name, description: shape.description, type: typeOf(shape) }))
      .sort((a, b) => a.name.localeCompare(b.name)),
  };
}
