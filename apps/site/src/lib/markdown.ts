import MarkdownIt from 'markdown-it';

// Text from YAML may be anyone's: it gets no HTML, no image that would call another origin, and
// no heading that would pass for the page's own.
const markdown = new MarkdownIt({ html: false }).disable(['image', 'heading', 'lheading']);

export function inlineMarkdown(text: string): string {
  return markdown.renderInline(text);
}

/** Paragraphs and lists. */
export function blockMarkdown(text: string): string {
  return markdown.render(text);
}
