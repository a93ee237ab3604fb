// The OpenAPI document, made from the procedures' own inputs and the modules' descriptions of them.
import type { AnyTRPCRouter } from '@trpc/server';
import { z } from 'zod';
import { version } from '@/package.json';
import type { AnyApi, Scope } from './operations';
import type { Meta } from './trpc';

export type JsonSchema = z.core.JSONSchema.JSONSchema;

export interface DescribedProcedure {
  path: string;
  type: 'query' | 'mutation' | 'subscription';
  summary: string;
  scopes: readonly Scope[];
  /** Whether it answers someone who is signed out. */
  open: boolean;
  input: JsonSchema;
  output: JsonSchema | null;
}

export interface ApiDescription {
  procedures: DescribedProcedure[];
  /** The schemas that the others refer to by name. */
  shapes: Record<string, JsonSchema>;
}

/** What we read of tRPC's record of a procedure. */
interface ProcedureRecord {
  _def: { type: DescribedProcedure['type']; meta?: Meta; inputs: [z.ZodType] };
}

const failure = z
  .object({
    error: z.object({
      message: z.string().describe('For people.'),
      data: z.object({
        httpStatus: z.int(),
        refusal: z.object({ code: z.string(), values: z.record(z.string(), z.unknown()) }).describe('For programs.'),
      }),
    }),
  })
  .meta({ id: 'Failure' });

/** Zod bounds every whole number by what JavaScript can hold, and spells formats out as patterns. Neither helps a reader. */
function tidy({ jsonSchema }: { jsonSchema: JsonSchema }): void {
  if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
  if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
  if (jsonSchema.format) delete jsonSchema.pattern;
}

export function describeApi(router: AnyTRPCRouter, modules: readonly { api: AnyApi }[]): ApiDescription {
  const shapes: ApiDescription['shapes'] = {};
  // Read as an input, an object allows more fields than it lists, as our answers do.
  function convert(schema: z.ZodType): JsonSchema {
    const { $defs, properties } = z.toJSONSchema(z.object({ schema }), {
      io: 'input',
      unrepresentable: 'any',
      override: tidy,
    });
    Object.assign(shapes, $defs);
    return Object(properties?.schema);
  }

  const operations = modules.flatMap(({ api }) =>
    Object.entries(api).flatMap(([first, named = {}]) =>
      Object.entries(named).flatMap(([second, operation]) =>
        operation ? { path: `${first}.${second}`, ...operation } : [],
      ),
    ),
  );
  const procedures = operations.map(({ path, summary, scopes, output }) => {
    const { _def: procedure }: ProcedureRecord = router._def.procedures[path];
    const input = convert(procedure.inputs[0]);
    return {
      ...{ path, type: procedure.type, summary, scopes, open: !procedure.meta?.signedIn },
      // A call that takes nothing may also be given null, which a reader need not know.
      input: input.anyOf?.[0] ?? input,
      output: output && convert(output),
    };
  });
  convert(failure);
  return { procedures, shapes };
}

const json = (schema: JsonSchema): object => ({ 'application/json': { schema } });
const holding = (name: string, schema: JsonSchema): JsonSchema => ({
  type: 'object',
  properties: { [name]: schema },
  required: [name],
});

function operationOf({ path, summary, scopes, open, input, output }: DescribedProcedure): object {
  const [tag, name = ''] = path.split('.');
  return {
    operationId: tag + name.charAt(0).toUpperCase() + name.slice(1),
    tags: [tag],
    summary,
    security: [...scopes.map((scope) => ({ token: [scope] })), { session: [] }, ...(open ? [{}] : [])],
    requestBody: { required: true, content: json(input) },
    responses: {
      200: {
        description: 'It worked.',
        content: json(holding('result', output ? holding('data', output) : { type: 'object' })),
      },
      default: { description: 'It was refused.', content: json({ $ref: '#/$defs/Failure' }) },
    },
  };
}

/** The document as JSON. OpenAPI has no place for subscriptions, so it leaves them out. */
export function openApiDocument({ procedures, shapes }: ApiDescription, origin: string): string {
  const calls = procedures.filter(({ type }) => type !== 'subscription');
  const document = {
    openapi: '3.1.0',
    info: { title: 'Sorcery', version, description: `The guide is at ${origin}/api.` },
    servers: [{ url: origin }],
    paths: Object.fromEntries(calls.map((call) => [`/api/trpc/${call.path}`, { post: operationOf(call) }])),
    components: {
      schemas: shapes,
      securitySchemes: {
        token: { type: 'http', scheme: 'bearer', description: 'Make one in Settings.' },
        session: { type: 'apiKey', in: 'cookie', name: 'next-auth.session-token' },
      },
    },
  };
  return JSON.stringify(document).replaceAll('"#/$defs/', '"#/components/schemas/');
}
