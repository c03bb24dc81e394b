export { type Edition, editions } from './edition.ts';
export { idFor, type Naming, titleFor } from './naming.ts';
export { packTemplate } from './pack.ts';
export { type TemplateKind, template, templateKinds } from './template.ts';
