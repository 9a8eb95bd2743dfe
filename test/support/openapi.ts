import { existsSync, readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import { packagePath } from '../../src/system/package-path.js';
import type { RecordedRequest } from './stand-in.mjs';

// Discord's description of its API (discord/discord-api-spec) is not part of this repository.
const specPath = process.env.OPENAPI_PATH ?? packagePath('..', 'shared', 'discord', 'openapi.json');

/** For `it.skipIf(!hasOpenApi)`. */
export const hasOpenApi = existsSync(specPath);

let loaded;

function load() {
  const spec = JSON.parse(readFileSync(specPath, 'utf8'));
  const options = { strict: false, logger: false, validateSchema: false, inlineRefs: false, code: { optimize: false } };
  // A query's values are all text on the wire, so only they may be coerced.
  const [exact, coercing] = [false, true].map((coerceTypes) => {
    const ajv = new Ajv2020({ ...options, coerceTypes });
    addFormats(ajv);
    return ajv.addSchema(spec, 'discord');
  });
  return { spec, exact, coercing };
}

function faultsIn(ajv, pointer: (string | number)[], value: unknown, label: string): string[] {
  const escaped = pointer.map((part) => encodeURIComponent(String(part).replaceAll('~', '~0').replaceAll('/', '~1')));
  const validate = ajv.getSchema(`discord#/${escaped.join('/')}`);
  if (validate(value)) return [];
  // Each failed branch of a union reports too, and the deepest is nearly always the real fault.
  const depth = ({ instancePath }) => instancePath.split('/').length;
  const deepest = Math.max(...validate.errors.map(depth));
  const faults = validate.errors.filter((error) => depth(error) === deepest);
  return [[...new Set(faults.map((error) => `${label}${error.instancePath} ${error.message}`))].slice(0, 5).join('; ')];
}

/** Discord takes both of these forms, though its description refuses them. */
function normalised(body: unknown): unknown {
  return JSON.parse(JSON.stringify(body), (key, value) => {
    if (key === 'default_member_permissions' && typeof value === 'string') return Number(value);
    if (key === 'attachments' && Array.isArray(value)) return value.map((file) => ({ ...file, id: String(file.id) }));
    return value;
  });
}

function faultsOf({ method, route, query, body }: RecordedRequest): string[] {
  loaded ??= load();
  const at = ['paths', route, method.toLowerCase()];
  const operation = loaded.spec.paths[route]?.[method.toLowerCase()];
  if (!operation) return ['no such route'];

  const faults = Object.entries(query).flatMap(([name, value]) => {
    const index = operation.parameters?.findIndex((each) => each.in === 'query' && each.name === name) ?? -1;
    if (index < 0) return [`no such query parameter: ${name}`];
    return faultsIn(loaded.coercing, [...at, 'parameters', index, 'schema'], value, `?${name}`);
  });
  if (body === undefined) return operation.requestBody?.required ? [...faults, 'a body is required'] : faults;
  if (!operation.requestBody) return [...faults, 'the route takes no body'];
  const schema = [...at, 'requestBody', 'content', 'application/json', 'schema'];
  return [...faults, ...faultsIn(loaded.exact, schema, normalised(body), 'body')];
}

/** A line for each way in which a request's route, method, query or body departs from Discord's description. */
export function openApiFaults(requests: readonly RecordedRequest[]): string[] {
  if (requests.length === 0) throw new Error('There are no requests to check.');
  return requests.flatMap((request) =>
    faultsOf(request).map((fault) => `${request.method} ${request.route}: ${fault}`),
  );
}
