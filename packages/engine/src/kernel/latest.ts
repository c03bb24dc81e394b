/** Makes a value anew only when the key is another than the last time. The context must not matter. */
export function withLatest<Key, Value, Context = void>(
  make: (key: Key, context: Context) => Value,
): (key: Key, context: Context) => Value {
  let latest: { readonly key: Key; readonly value: Value } | undefined;
  return (key, context) => {
    if (!latest || latest.key !== key) latest = { key, value: make(key, context) };
    return latest.value;
  };
}
