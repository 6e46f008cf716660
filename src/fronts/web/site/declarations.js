// The package's types, made from the JSON schemas so that they cannot drift apart. The converters on npm lose what
// stands beside a `$ref`, which is how those schemas share fields.
import { readFileSync } from "node:fs";
import { join } from "node:path";

/** @typedef {Record<string, any> | boolean} Schema */

/** @param {string} name */
const pascal = (name) => name.replace(/(?:^|_)(.)/g, (_, letter) => letter.toUpperCase());

/** @param {string[]} types */
const either = (types) => `(${[...new Set(types)].join(" | ")})`;

/**
 * @param {Record<string, any>} schema
 * @param {string} suffix
 */
function objectType({ properties, required = [], additionalProperties }, suffix) {
  if (!properties) return `Record<string, ${typeOf(additionalProperties ?? true, suffix)}>`;
  const members = Object.entries(properties).map(([name, field]) => {
    const comment = field.description ? `/** ${field.description.replaceAll("*/", "* /")} */\n` : "";
    return `${comment}${JSON.stringify(name)}${required.includes(name) ? "" : "?"}: ${typeOf(field, suffix)};\n`;
  });
  return `{\n${members.join("")}}`;
}

/**
 * @param {string} type One of JSON Schema's.
 * @param {Record<string, any>} schema
 * @param {string} suffix
 */
function plainType(type, schema, suffix) {
  // The package writes a BigInt as the string that the engine takes for an integer.
  if (type === "integer") return suffix === "Request" ? "number | bigint" : "number";
  if (type === "object") return objectType(schema, suffix);
  if (type !== "array") return type;
  if (!schema.prefixItems) return `Array<${typeOf(schema.items ?? true, suffix)}>`;
  return `[${schema.prefixItems.map((/** @type {Schema} */ item) => typeOf(item, suffix)).join(", ")}]`;
}

/**
 * The TypeScript type of `schema`, without the rules that only tie fields together.
 * @param {Schema} schema
 * @param {string} suffix Ends the name of each definition.
 * @returns {string}
 */
function typeOf(schema, suffix) {
  if (typeof schema === "boolean") return schema ? "unknown" : "never";
  const values = "const" in schema ? [schema.const] : schema.enum;
  if (values) return either(values.map((/** @type {unknown} */ value) => JSON.stringify(value)));
  const types = [schema.type ?? (schema.properties ? "object" : [])].flat();
  /** @type {Schema[] | undefined} */
  const choices = schema.properties ? undefined : (schema.anyOf ?? schema.oneOf);
  /** @type {Schema[]} */
  const alsos = schema.allOf ?? [];
  const parts = [
    schema.$ref && pascal(schema.$ref.split("/").at(-1)) + suffix,
    types.length > 0 && either(types.map((type) => plainType(type, schema, suffix))),
    choices && either(choices.map((choice) => typeOf(choice, suffix))),
    ...alsos.map((also) => typeOf(also, suffix)),
  ];
  return parts.filter(Boolean).join(" & ") || "unknown";
}

/**
 * The text of index.d.ts.
 * @param {string} folder Holds the schemas.
 * @param {string} functions The declarations that are written by hand.
 */
export function declarations(folder, functions) {
  const [request, answer] = ["request", "answer"].map((name) =>
    JSON.parse(readFileSync(join(folder, `${name}.schema.json`), "utf8")),
  );
  /** @type {(schema: Record<string, any>, suffix: string) => string[]} */
  const definitions = ({ $defs }, suffix) =>
    Object.entries($defs).map(
      ([name, schema]) => `export type ${pascal(name)}${suffix} = ${typeOf(schema, suffix)};\n`,
    );
  /** @type {string[]} */
  const games = request.allOf.map((/** @type {any} */ rule) => rule.if.properties.game.const);
  const requests = games.map(
    (game, at) => `${game}: { game: "${game}" } & ${typeOf(request.allOf[at].then, "Request")};`,
  );
  const answers = games.map((game) => `${game}: ${pascal(game)}Answer;`);
  return [
    functions,
    `export interface Requests {\n${requests.join("\n")}\n}\n`,
    `export interface Answers {\n${answers.join("\n")}\n}\n`,
    ...definitions(request, "Request"),
    ...definitions(answer, "Answer"),
  ].join("\n");
}
