// Splits Java source into lines of coloured tokens.

const KEYWORDS =
  `abstract assert boolean break byte case catch char class continue default do double
  else enum extends false final finally float for if implements import instanceof int interface long
  native new null package private protected public record return sealed short static super switch
  synchronized this throw throws transient true try var void volatile while yield`.split(/\s+/);

const PATTERNS = {
  comment: /\/\/[^\n]*|\/\*.*?(?:\*\/|$)/,
  string: /"""(?:\\.|[^\\])*?"""|"(?:\\[^\n]|[^"\\\n])*"|'(?:\\[^\n]|[^'\\\n])*'/,
  annotation: /@\w+/,
  number: /\d[\w.]*/,
  keyword: new RegExp(`(?:${KEYWORDS.join("|")})(?![\\p{L}\\p{N}_$])`, "u"),
  type: /\p{Lu}[\p{L}\p{N}_$]*/u,
  plain: /[\p{L}_$][\p{L}\p{N}_$]*/u,
};

const KINDS = Object.keys(PATTERNS);
const TOKEN = new RegExp(KINDS.map((kind) => `(${PATTERNS[kind].source})`).join("|"), "gsu");

/** Each line is a list of `{ kind, text }`. Lines end as they do for javac: at LF, CR or CRLF. */
export function tokenize(source) {
  const text = source
    .replace(/^\uFEFF/, "")
    .replace(/\r\n?/g, "\n")
    .replace(/\n$/, "");
  const lines = [[]];
  const add = (kind, piece) => {
    for (const [i, part] of piece.split("\n").entries()) {
      if (i > 0) {
        lines.push([]);
      }
      if (part) {
        lines.at(-1).push({ kind, text: part });
      }
    }
  };
  let position = 0;
  for (const match of text.matchAll(TOKEN)) {
    const kind = KINDS.find((_, group) => match[group + 1] !== undefined);
    if (kind !== "plain") {
      add("plain", text.slice(position, match.index));
      add(kind, match[0]);
      position = match.index + match[0].length;
    }
  }
  add("plain", text.slice(position));
  return lines;
}
