import { jsonSchemaOf } from '@shamble/schema';

/** As Spectral's users write it, with its `schema` function, which compiles anew for every file. */
export function usualRuleset(spectral: string): string {
  const action = `{ function: load('@stoplight/spectral-functions').schema, functionOptions: { schema } }`;
  return ruleset(spectral, '', action);
}

/** With a function of ours that compiles the schema once: the fastest Spectral we could make. */
export function tunedRuleset(spectral: string): string {
  const setUp = `
    const conforms = new (load('ajv'))({ strict: false }).compile(schema);
    const check = (data) => (conforms(data) ? [] : conforms.errors.map(({ message }) => ({ message })));`;
  return ruleset(spectral, setUp, '{ function: check }');
}

/** JavaScript, because in a JSON ruleset Spectral would resolve the schema's own references. */
function ruleset(spectral: string, setUp: string, action: string): string {
  return `
    const load = process.getBuiltinModule('module').createRequire(${JSON.stringify(spectral)});
    const schema = ${JSON.stringify(jsonSchemaOf('mission'))};
    ${setUp}
    module.exports = { rules: { mission: { severity: 'error', given: '$', then: ${action} } } };`;
}
