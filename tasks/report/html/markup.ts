/** Text that is already HTML. Anything else that reaches the page is escaped. */
export class Markup {
  constructor(readonly text: string) {}
}

type Content = Markup | string | number | false | undefined | Content[];

const ENTITIES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
};

function render(content: Content): string {
  if (content instanceof Markup) return content.text;
  if (Array.isArray(content)) return content.map(render).join('');
  if (content === false || content === undefined) return '';
  return String(content).replace(/[&<>"']/g, (character) => ENTITIES[character]);
}

const unindented = new WeakMap<TemplateStringsArray, string[]>();

/** A template whose values stay text, in content and in quoted attributes. Its own indentation is dropped. */
export function html(template: TemplateStringsArray, ...values: Content[]): Markup {
  let parts = unindented.get(template);
  if (!parts) unindented.set(template, (parts = template.map((part) => part.replace(/\s*\n\s*/g, ' '))));
  return new Markup(parts.reduce((text, part, index) => text + render(values[index - 1]) + part));
}

/** JSON that can't end the script element that holds it. */
export function scriptJson(value: unknown): Markup {
  return new Markup(JSON.stringify(value).replaceAll('<', '\\u003c'));
}
