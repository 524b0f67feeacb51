// Splits source into lines of coloured tokens, with the Prism grammars that the page carries.

// biome-ignore lint/correctness/noUnresolvedImports: IndexFile.java puts it in the import map
import { Prism } from "prism";

const GRAMMARS = { kt: "kotlin", kts: "kotlin", gvy: "groovy", yml: "yaml" };

/** Prism's types that have a colour. */
const KINDS = new Map(
  Object.entries({
    comment: ["comment"],
    string: ["string", "char", "string-literal", "triple-quoted-string", "interpolation-string"],
    annotation: ["annotation", "key"],
    number: ["number"],
    keyword: ["keyword", "boolean"],
    type: ["class-name"],
  }).flatMap(([kind, types]) => types.map((type) => [type, kind])),
);

/** Each line is a list of `{ kind, text }`. Lines end as they do for javac: at LF, CR or CRLF. */
export function tokenize(source, fileName) {
  const text = source
    .replace(/^\uFEFF/, "")
    .replace(/\r\n?/g, "\n")
    .replace(/\n$/, "");
  const extension = fileName.split(".").at(-1);
  const grammar = Prism.languages[GRAMMARS[extension] ?? extension];
  const lines = [[]];
  for (const token of flattened(grammar ? Prism.tokenize(text, grammar) : text, "plain")) {
    for (const [i, part] of token.text.split("\n").entries()) {
      if (i > 0) {
        lines.push([]);
      }
      const last = lines.at(-1).at(-1);
      if (last?.kind === token.kind) {
        last.text += part;
      } else if (part) {
        lines.at(-1).push({ kind: token.kind, text: part });
      }
    }
  }
  return lines;
}

function flattened(token, kind) {
  if (typeof token === "string") {
    return [{ kind, text: token }];
  }
  return Array.isArray(token)
    ? token.flatMap((part) => flattened(part, kind))
    : flattened(token.content, KINDS.get(token.type) ?? kind);
}
