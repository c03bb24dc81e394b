import MarkdownIt from 'markdown-it';

// Text from YAML may be anyone's: it gets no HTML, and no image that would call another origin.
const markdown = new MarkdownIt({ html: false }).disable('image');

export function inlineMarkdown(text: string): string {
  return markdown.renderInline(text);
}
