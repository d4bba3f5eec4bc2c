import type { JsonValue } from '@backstage/types';
import { SaxesParser } from 'saxes';
import { checkNesting } from '../limits';
import { FormatError } from './FormatError';
import { piecesOf } from './piecesOf';

interface Element {
  name: string;
  attributes: Record<string, string>;
  children: Map<string, JsonValue[]>;
  text: string;
}

function createElement(
  name: string,
  attributes: Element['attributes'],
): Element {
  return { name, attributes, children: new Map(), text: '' };
}

/** Whether names such as `<repos><repo>` show a list, even one of one. */
function isListOf(parent: string, child: string): boolean {
  const singular = child.toLowerCase();
  return [
    `${singular}s`,
    `${singular}es`,
    `${singular.slice(0, -1)}ies`,
    `${singular}list`,
  ].includes(parent.toLowerCase());
}

function toValue({ name, attributes, children, text }: Element): JsonValue {
  const fields: Array<[string, JsonValue]> = Object.entries(attributes)
    .filter(([key]) => !/^xmlns(:|$)/.test(key))
    .map(([key, value]) => [children.has(key) ? `@${key}` : key, value]);
  for (const [key, values] of children) {
    fields.push([
      key,
      values.length > 1 || isListOf(name, key) ? values : values[0],
    ]);
  }
  const content = text.trim();
  if (fields.length === 0) {
    return content;
  }
  return Object.fromEntries(content ? [...fields, ['#text', content]] : fields);
}

/** The parser expands no entities that a document declares, and fetches nothing. */
export async function readXml(text: string): Promise<JsonValue> {
  const parser = new SaxesParser();
  const ancestors: Element[] = [];
  let current = createElement('', {});
  const addText = (part: string): void => {
    current.text += part;
  };

  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('opentag', ({ name, attributes }) => {
    checkNesting(ancestors.push(current));
    current = createElement(name, attributes);
  });
  parser.on('closetag', ({ name }) => {
    const value = toValue(current);
    current = ancestors.pop() ?? current;
    const siblings = current.children.get(name) ?? [];
    siblings.push(value);
    current.children.set(name, siblings);
  });
  parser.on('error', ({ message }) => {
    const reason = message.replace(/^[\d:]+ /, '').slice(0, 50);
    throw new FormatError(
      `The body is not valid XML at line ${parser.line}: ${reason}`,
    );
  });

  for await (const piece of piecesOf(text.trimStart())) {
    parser.write(piece);
  }
  parser.close();
  return toValue(current);
}
