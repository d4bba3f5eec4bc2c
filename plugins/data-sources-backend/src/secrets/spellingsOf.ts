const SHORTEST_BASE64 = 8;

/** The characters of base64 that depend on the secret alone, wherever it starts. */
function base64Spellings(secret: string): string[] {
  const size = Buffer.byteLength(secret);
  const inside = [0, 1, 2].map(offset =>
    Buffer.from(' '.repeat(offset) + secret)
      .toString('base64')
      .slice(
        Math.ceil((offset * 4) / 3),
        Math.floor(((offset + size) * 4) / 3),
      ),
  );
  return [Buffer.from(secret).toString('base64'), ...inside]
    .filter(text => text.length >= SHORTEST_BASE64)
    .flatMap(text => [text, text.replaceAll('+', '-').replaceAll('/', '_')]);
}

function toUnicodeEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** The ways in which a URL or JSON may spell a text. */
export function escapedSpellingsOf(text: string): string[] {
  const form = new URLSearchParams({ '': text }).toString().slice(1);
  const inUrl = encodeURIComponent(Buffer.from(text).toString());
  const inJson = JSON.stringify(text).slice(1, -1);
  return [
    text,
    form,
    inUrl,
    inUrl.replace(/%../g, escape => escape.toLowerCase()),
    inUrl.replaceAll('%2F', '/'),
    encodeURIComponent(inUrl),
    inJson,
    inJson.replaceAll('/', '\\/'),
    inJson.replace(/[<>&]/g, toUnicodeEscape),
    inJson.replace(/[^ -~]/g, toUnicodeEscape),
  ];
}

/** The ways in which an API may echo a secret. */
export function spellingsOf(secret: string): string[] {
  return [...escapedSpellingsOf(secret), ...base64Spellings(secret)];
}
